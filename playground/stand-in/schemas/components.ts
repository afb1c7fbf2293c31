import { z } from "zod";

export const text = (max: number, min = 1): z.ZodString => z.string().min(min).max(max);
export const toggle = z.boolean().nullish();
export const distinct = (values: unknown[]): boolean => new Set(values).size === values.length;

export const fileTypes = z
  .array(z.string().regex(/^(image|video|audio|\..+)$/, "Must be a group of types, or an extension with its dot"))
  .max(10)
  .nullish();

const id = z.int32().min(0).nullish();
const customId = text(100);
const count = (min: number, max: number): z.ZodOptional<z.ZodNullable<z.ZodInt>> => z.int().min(min).max(max).nullish();
const emoji = z
  .strictObject({ id: z.string().nullish(), name: text(32).nullish(), animated: toggle })
  .refine(({ id, name }) => id || /^\p{Emoji}/u.test(name ?? ""), "Invalid emoji")
  .refine(({ id, name }) => id || !/^[\x20-\x7e]*$/.test(name ?? ""), "Invalid emoji")
  .nullish();
const media = z.object({ url: text(2048).regex(/^(https?|attachment):\/\/./) });
const picture = { media, description: text(1024).nullish(), spoiler: toggle };

const button = z
  .strictObject({
    type: z.literal(2),
    id,
    style: z.int().min(1).max(5),
    label: text(80).nullish(),
    emoji,
    custom_id: customId.nullish(),
    url: text(512)
      .regex(/^(https?|discord):\/\/./)
      .nullish(),
    disabled: toggle,
  })
  .refine((b) => b.label?.trim() || b.emoji, "A button needs a label or an emoji")
  .refine(
    (b) => (b.style === 5 ? b.url && !b.custom_id : b.custom_id && !b.url),
    "A link button needs a url, any other a custom_id, and none may have both",
  );

const option = {
  label: text(100),
  value: text(100),
  description: text(100, 0).nullish(),
  default: toggle,
};
const selectFields = {
  id,
  custom_id: customId,
  placeholder: text(150, 0).nullish(),
  min_values: count(0, 25),
  max_values: count(1, 25),
  disabled: toggle,
  required: toggle,
};
const stringSelect = z
  .strictObject({
    type: z.literal(3),
    ...selectFields,
    options: z
      .array(z.strictObject({ ...option, emoji }))
      .min(1)
      .max(25),
  })
  .refine((s) => distinct(s.options.map((o) => o.value)), "Option values must be unique")
  .refine((s) => (s.max_values ?? 1) <= s.options.length, "max_values exceeds the options")
  .refine((s) => (s.min_values ?? 1) <= (s.max_values ?? 1), "min_values exceeds max_values")
  .refine(
    (s) => s.options.filter((o) => o.default).length <= (s.max_values ?? 1),
    "More default options than max_values",
  );

const row = z
  .strictObject({
    type: z.literal(1),
    id,
    components: z
      .array(z.discriminatedUnion("type", [button, stringSelect]))
      .min(1)
      .max(5),
  })
  .refine(
    ({ components }) => components.length === 1 || components.every((c) => c.type === 2),
    "A select must be alone in its row",
  );
const textDisplay = z.strictObject({
  type: z.literal(10),
  id,
  content: text(4000).regex(/\S/, "A text display may not be blank"),
});
const thumbnail = z.strictObject({ type: z.literal(11), id, ...picture });
const section = z.strictObject({
  type: z.literal(9),
  id,
  components: z.array(textDisplay).min(1).max(3),
  accessory: z.discriminatedUnion("type", [button, thumbnail]),
});
const gallery = z.strictObject({
  type: z.literal(12),
  id,
  items: z.array(z.strictObject(picture)).min(1).max(10),
});
const file = z.strictObject({
  type: z.literal(13),
  id,
  file: z.object({ url: text(2048).startsWith("attachment://") }),
  spoiler: toggle,
});
const separator = z.strictObject({
  type: z.literal(14),
  id,
  divider: toggle,
  spacing: count(1, 2),
});
const blocks = [row, textDisplay, section, gallery, file, separator] as const;
const container = z.strictObject({
  type: z.literal(17),
  id,
  accent_color: count(0, 0xffffff),
  spoiler: toggle,
  components: z.array(z.discriminatedUnion("type", blocks)).min(1),
});

export const topLevelComponent = z.discriminatedUnion("type", [...blocks, container]);

const input = { id, custom_id: customId, required: toggle };
const textInput = z.strictObject({
  type: z.literal(4),
  ...input,
  style: z.int().min(1).max(2),
  label: text(45).nullish(),
  min_length: count(0, 4000),
  max_length: count(1, 4000),
  value: text(4000, 0).nullish(),
  placeholder: text(100, 0).nullish(),
});
const amounts = { min_values: count(0, 10), max_values: count(1, 10) };
const options = z.array(z.strictObject(option)).min(1).max(10);
const field = z.discriminatedUnion("type", [
  textInput.refine((i) => !i.label, "An input inside a Label has no label of its own"),
  stringSelect.refine((s) => !s.disabled, "Nothing in a modal may be disabled"),
  z.strictObject({
    type: z.literal(19),
    ...input,
    ...amounts,
    file_types: fileTypes,
  }),
  z.strictObject({ type: z.literal(21), ...input, options: options.min(2) }),
  z.strictObject({ type: z.literal(22), ...input, ...amounts, options }),
  z.strictObject({ type: z.literal(23), id, custom_id: customId, default: toggle }),
]);
const label = z.strictObject({
  type: z.literal(18),
  id,
  label: text(45),
  description: text(100).nullish(),
  component: field.refine(
    (one) => !("min_values" in one && one.min_values === 0 && one.required !== false),
    "A required input cannot have min_values 0",
  ),
});
const inputRow = z.strictObject({
  type: z.literal(1),
  id,
  components: z.tuple([textInput.refine((i) => i.label, "An input in a row needs a label")]),
});
const modalPart = z.discriminatedUnion("type", [label, textDisplay, inputRow]);

export const modal = z
  .strictObject({
    custom_id: customId,
    title: text(45),
    components: z.array(modalPart).min(1).max(5),
  })
  .refine(
    ({ components }) => distinct(components.flatMap((part) => fieldOf(part)?.custom_id ?? [])),
    "Component custom id cannot be duplicated",
  );

export type Modal = z.infer<typeof modal>;
export type ModalField = z.infer<typeof field>;
export type Button = z.infer<typeof button>;
export type Select = z.infer<typeof stringSelect>;
export type TopLevelComponent = z.infer<typeof topLevelComponent>;
export type Component = TopLevelComponent | Button | Select | z.infer<typeof thumbnail>;

export function fieldOf(part: z.infer<typeof modalPart>): ModalField | undefined {
  if (part.type === 10) return undefined;
  return part.type === 18 ? part.component : part.components[0];
}

/** Every component, nested ones included, in reading order. */
export function flatten(components: readonly Component[]): Component[] {
  return components.flatMap((component) => [
    component,
    ...("components" in component ? flatten(component.components) : []),
    ...("accessory" in component ? [component.accessory] : []),
  ]);
}

export function mediaOf(component: Component): { url: string }[] {
  if (component.type === 11) return [component.media];
  if (component.type === 12) return component.items.map((item) => item.media);
  return component.type === 13 ? [component.file] : [];
}
