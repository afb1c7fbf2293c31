import { z } from "zod";
import { distinct, fileTypes, text, toggle } from "./components.ts";

export const LOCALES = `bg cs da de el en-GB en-US es-419 es-ES fi fr hi hr hu id it ja ko lt nl no
pl pt-BR ro ru sv-SE th tr uk vi zh-CN zh-TW`.split(/\s/);

export const CommandType = { slash: 1, user: 2, message: 3, entryPoint: 4 } as const;

export const OptionType = {
  subcommand: 1,
  group: 2,
  string: 3,
  integer: 4,
  boolean: 5,
  user: 6,
  channel: 7,
  role: 8,
  mentionable: 9,
  number: 10,
  attachment: 11,
} as const;

type Translations = Partial<Record<string, string>> | null;

const translated = (value: z.ZodString): z.ZodOptional<z.ZodType<Translations>> =>
  z.partialRecord(z.enum(LOCALES), value).nullable().optional();
const name = z
  .string()
  .regex(/^[-_'\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]{1,32}$/u)
  .refine((value) => value === value.toLowerCase(), "Must be lower case");
const naming = {
  name,
  name_localizations: translated(name),
  description: text(100),
  description_localizations: translated(text(100)),
};

export const choices = z
  .array(
    z.strictObject({
      name: text(100),
      name_localizations: translated(text(100)),
      value: z.union([text(100, 0), z.number()]),
    }),
  )
  .max(25);

const optionFields = z.strictObject({
  ...naming,
  type: z.int().min(1).max(11),
  required: toggle,
  autocomplete: toggle,
  choices: choices.nullish(),
  channel_types: z.array(z.int()).nullish(),
  file_types: fileTypes,
  min_value: z.number().nullish(),
  max_value: z.number().nullish(),
  min_length: z.int().min(0).max(6000).nullish(),
  max_length: z.int().min(1).max(6000).nullish(),
});

export type CommandOption = z.infer<typeof optionFields> & { options?: CommandOption[] | null };

export const isBranch = ({ type }: CommandOption): boolean => type <= OptionType.group;

function namesAreDistinct(siblings: Pick<CommandOption, "name" | "name_localizations">[]): boolean {
  return siblings.every((one, index) =>
    siblings.slice(0, index).every((other) => {
      const [a, b] = [one.name_localizations ?? {}, other.name_localizations ?? {}];
      return (
        ![one.name, ...Object.values(a)].includes(other.name) &&
        !Object.values(b).includes(one.name) &&
        Object.entries(a).every(([locale, value]) => b[locale] !== value)
      );
    }),
  );
}

function nestsRightly({ type, options }: CommandOption): boolean {
  if (type === OptionType.group) return !options?.some((o) => o.type !== OptionType.subcommand);
  return type === OptionType.subcommand ? !options?.some(isBranch) : !options?.length;
}

const NUMBERS = [OptionType.integer, OptionType.number];
/** The fields that only some types of option have. */
const TYPES_WITH: Record<string, number[]> = {
  autocomplete: [OptionType.string, ...NUMBERS],
  channel_types: [OptionType.channel],
  file_types: [OptionType.attachment],
  min_value: NUMBERS,
  max_value: NUMBERS,
  min_length: [OptionType.string],
  max_length: [OptionType.string],
};

const fieldsFit = (option: CommandOption): boolean =>
  Object.entries(option).every(([key, value]) => !value || TYPES_WITH[key]?.includes(option.type) !== false);

function choicesFit(type: number, list: { value: unknown }[]): boolean {
  return list.every(({ value }) => {
    if (type === OptionType.string) return typeof value === "string";
    if (type === OptionType.integer) return Number.isInteger(value);
    return type === OptionType.number && typeof value === "number";
  });
}

const optionList: z.ZodType<CommandOption[]> = z
  .array(
    optionFields
      .extend({ options: z.lazy(() => optionList).nullish() })
      .refine(nestsRightly, "The deepest nesting is command, group, subcommand")
      .refine(fieldsFit, "A field does not go with the option's type")
      .refine((o) => !(o.autocomplete && o.choices?.length), "Autocomplete excludes choices")
      .refine((o) => choicesFit(o.type, o.choices ?? []), "Choices must have the option's type"),
  )
  .max(25)
  .refine(namesAreDistinct, "Option names must be unique, in every language")
  .refine((list) => list.every(isBranch) || !list.some(isBranch), "Subcommands exclude options")
  .refine(
    (list) => list.every((o, i) => !o.required || i === 0 || list[i - 1]?.required),
    "Required options must be placed before non-required options",
  );

interface Sized {
  name: string;
  name_localizations?: Translations;
  description?: string;
  description_localizations?: Translations;
  value?: string | number;
  options?: Sized[] | null;
  choices?: Sized[] | null;
}

function size(part: Sized): number {
  const longest = (base = "", others: Translations = null): number =>
    Math.max(base.length, ...Object.values(others ?? {}).map((other = "") => other.length));
  return [...(part.options ?? []), ...(part.choices ?? [])].reduce(
    (sum, child) => sum + size(child),
    longest(part.name, part.name_localizations) +
      longest(part.description, part.description_localizations) +
      String(part.value ?? "").length,
  );
}

const anyCommand = z.strictObject({
  ...naming,
  id: z.string().nullish(),
  default_member_permissions: z.string().regex(/^\d+$/).nullish(),
  dm_permission: toggle,
  contexts: z.array(z.int().min(0).max(2)).min(1).refine(distinct).nullish(),
  integration_types: z.array(z.int().min(0).max(1)).min(1).refine(distinct).nullish(),
  nsfw: toggle,
});

const command = z
  .discriminatedUnion("type", [
    anyCommand.extend({ type: z.literal(CommandType.slash).nullish(), options: optionList.nullish() }),
    anyCommand.extend({
      type: z.literal([CommandType.user, CommandType.message]),
      name: text(32),
      description: z.literal("").default(""),
    }),
    anyCommand.extend({ type: z.literal(CommandType.entryPoint), handler: z.literal([1, 2]) }),
  ])
  .refine((whole) => size(whole) <= 8000, "Command exceeds maximum size (8000)");

export const commandList = z
  .array(command)
  .max(100)
  .refine(
    (list) => distinct(list.map((c) => `${c.type ?? CommandType.slash} ${c.name}`)),
    "Command names must be unique",
  );

export type RegisteredCommand = z.infer<typeof command> & {
  id: string;
  version: string;
  options?: CommandOption[] | null;
};
