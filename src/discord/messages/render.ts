import {
  type APIActionRowComponent,
  type APIButtonComponent,
  type APIComponentInContainer,
  type APIComponentInMessageActionRow,
  type APIMessageTopLevelComponent,
  ButtonStyle,
  ComponentType,
  MessageFlags,
} from "discord.js";
import type { Painted } from "../../pictures/drawing.ts";
import { type Block, type Button, type Menu, type Message, withoutPicture } from "./message.ts";
import { clip, type Elastic, inParts, shareRoom } from "./text.ts";

/** Over all the text displays of a message. Labels may count too, so room is left for them. */
const MOST_TEXT = 4000;
/** Nested ones count too. */
const MOST_COMPONENTS = 40;
/** Of a plain message. At most `fixed` of its text may be unable to shrink, so that a board's three elastic parts get 400 each. */
const MOST_PLAIN = { text: 2000, fixed: 800, rows: 5 };
const LEAST_ELASTIC_ROOM = 200;
const STYLES = { primary: ButtonStyle.Primary, success: ButtonStyle.Success, danger: ButtonStyle.Danger } as const;

export interface Rendered {
  readonly body: {
    readonly flags: number;
    readonly content?: string;
    readonly components: readonly APIMessageTopLevelComponent[];
    readonly allowed_mentions: {
      readonly parse: "everyone"[];
      readonly users: readonly string[];
      readonly roles?: string[];
    };
    /** On an edit this is the whole list to keep, so the last picture goes. */
    readonly attachments: readonly { readonly id: string; readonly filename: string; readonly description?: string }[];
  };
  readonly files: { name: string; data: Buffer }[];
}

type Row = APIActionRowComponent<APIComponentInMessageActionRow>;

function button(spec: Button): APIButtonComponent {
  const base = { type: ComponentType.Button, label: clip(spec.label, 80) } as const;
  if ("url" in spec) return { ...base, style: ButtonStyle.Link, url: spec.url };
  return {
    ...base,
    style: spec.style ? STYLES[spec.style] : ButtonStyle.Secondary,
    custom_id: spec.id,
    disabled: spec.disabled,
  };
}

const buttonRows = (buttons: readonly Button[]): Row[] =>
  inParts(buttons, 5).map((row) => ({ type: ComponentType.ActionRow, components: row.map(button) }));

const menuRow = ({ id, placeholder, options, takesSeveral }: Menu): Row => ({
  type: ComponentType.ActionRow,
  components: [
    {
      type: ComponentType.StringSelect,
      custom_id: id,
      placeholder: clip(placeholder, 150),
      ...(takesSeveral && { min_values: 0, max_values: options.length }),
      options: options.map(({ label, value, chosen }) => ({ label: clip(label, 100), value, default: chosen })),
    },
  ],
});

const isSection = (block: Block): block is Extract<Block, { button: Button }> =>
  typeof block === "object" && "button" in block;

function fixedLength(block: Block): number {
  if (typeof block === "string") return block.length + 1;
  if (isSection(block)) return block.text.length + block.button.label.length;
  if (typeof block !== "object" || !("buttons" in block)) return 1;
  return block.buttons.reduce((sum, spec) => sum + (spec ? Math.min(spec.label.length, 80) : 0), 0);
}

const fixedText = (blocks: readonly Block[]): number => blocks.reduce((sum, block) => sum + fixedLength(block), 0);

function withElasticsFitted(blocks: readonly Block[], most: number): Exclude<Block, Elastic>[] {
  const elastics = blocks.filter((block) => typeof block === "function");
  const room = most - fixedText(blocks);
  const texts = shareRoom(elastics, Math.max(room, LEAST_ELASTIC_ROOM));
  return blocks.map((block) => (typeof block === "function" ? texts.shift() : block));
}

const countOf = (part: APIComponentInContainer): number =>
  1 + ("components" in part ? part.components.length : 0) + Number("accessory" in part);

/** Texts that follow each other become one where the message would otherwise have too many components. */
function withinCount(parts: readonly APIComponentInContainer[]): APIComponentInContainer[] {
  const isTooMany = parts.reduce((sum, part) => sum + countOf(part), 1) > MOST_COMPONENTS;
  const kept: APIComponentInContainer[] = [];
  for (const part of parts) {
    const last = kept.at(-1);
    if (isTooMany && part.type === ComponentType.TextDisplay && last?.type === ComponentType.TextDisplay)
      last.content += `\n${part.content}`;
    else kept.push(part);
  }
  return kept;
}

/** Discord drops other characters from a file's name, and `attachment://` would then point at nothing. */
const plainName = (name: string): string =>
  name
    .normalize("NFKD")
    .replaceAll("ß", "ss")
    .replace(/[^\w.-]/g, "")
    .replace(/^[-_]*\./, "file.");

function allowedMentions({ pings: users = [], pingedRole }: Message): Rendered["body"]["allowed_mentions"] {
  if (pingedRole === "everyone") return { parse: ["everyone"], users };
  return { parse: [], users, ...(pingedRole && { roles: [pingedRole] }) };
}

/** A Components V2 body. A drawing is shown only if it has been painted. */
export function render(message: Message, painted?: Painted): Rendered {
  const { blocks, accent } = message;
  const files: Rendered["files"] = [];
  const attach = (wanted: string, data: Uint8Array): { url: string } => {
    const name = plainName(wanted);
    files.push({ name, data: Buffer.from(data.buffer, data.byteOffset, data.byteLength) });
    return { url: `attachment://${name}` };
  };
  let room = MOST_TEXT;
  const fitted = withElasticsFitted(painted ? blocks : withoutPicture(blocks), MOST_TEXT);
  const parts = fitted.flatMap((block): APIComponentInContainer[] => {
    if (!block) return [];
    if (typeof block === "string") {
      // Screens keep within the limit. Should one not, a cut message is better than none.
      const content = room > 0 ? clip(block, room) : "";
      room -= content.length;
      return content ? [{ type: ComponentType.TextDisplay, content }] : [];
    }
    if ("button" in block) {
      room -= block.text.length;
      const text = { type: ComponentType.TextDisplay, content: block.text } as const;
      return [{ type: ComponentType.Section, components: [text], accessory: button(block.button) }];
    }
    if ("buttons" in block) return buttonRows(block.buttons.filter((spec) => !!spec));
    if ("menu" in block) return block.menu.options.length > 0 ? [menuRow(block.menu)] : [];
    if ("file" in block) return [{ type: ComponentType.File, file: attach(block.file.name, block.file.data) }];
    if (!painted) return [];
    const item = { media: attach(`picture.${painted.extension}`, painted.data), description: clip(block.alt, 1024) };
    return [{ type: ComponentType.MediaGallery, items: [item] }];
  });
  const components = withinCount(parts);
  const body: Rendered["body"] = {
    flags: MessageFlags.IsComponentsV2,
    components:
      accent === undefined ? components : [{ type: ComponentType.Container, accent_color: accent, components }],
    allowed_mentions: allowedMentions(message),
    attachments: files.map(({ name }, index) => ({ id: String(index), filename: name })),
  };
  return { body, files };
}

export const withFlags = ({ body, files }: Rendered, flags: number): Rendered => ({
  body: { ...body, flags: body.flags | flags },
  files,
});

/** The message that is edited may have been posted plain, and it can become Components V2 only without its content. */
export const asEdit = <Body extends object>(body: Body): Body => ({ ...body, content: null });

/** A plain message with the alert alone. */
export const renderAlert = (message: Message): Rendered => ({
  body: {
    // A link in plain text would otherwise bring a preview.
    flags: MessageFlags.SuppressEmbeds,
    content: message.alert,
    components: [],
    allowed_mentions: allowedMentions(message),
    attachments: [],
  },
  files: [],
});

function renderPlain(message: Message, blocks: readonly Block[], painted?: Painted): Rendered {
  const fitted = withElasticsFitted(painted ? blocks : withoutPicture(blocks), MOST_PLAIN.text - blocks.length);
  const { body, files } = render({ blocks: fitted }, painted);
  const texts = body.components.flatMap((part) => (part.type === ComponentType.TextDisplay ? part.content : []));
  // An empty line is tall on a phone, so only the last text gets one. That is what the buttons answer.
  const content = [texts.slice(0, -1).join("\n"), texts.at(-1)].filter(Boolean).join("\n\n");
  const components = body.components.filter((part) => part.type === ComponentType.ActionRow);
  const description = body.components.find((part) => part.type === ComponentType.MediaGallery)?.items[0]?.description;
  const attachments = body.attachments.map((file) => ({ ...file, description: description ?? undefined }));
  return { body: { ...renderAlert(message).body, content, components, attachments }, files };
}

function rowsOf(block: Block): number {
  if (typeof block !== "object") return 0;
  return "buttons" in block ? Math.ceil(block.buttons.filter(Boolean).length / 5) : Number("menu" in block);
}

/** Gives a function that renders the whole message as a plain one under its alert, unless that cannot hold it. */
export function asPlain(message: Message): ((painted?: Painted) => Rendered) | undefined {
  const blocks = [message.alert, ...message.blocks.filter((block) => block !== message.alert)];
  const rows = blocks.reduce((sum, block) => sum + rowsOf(block), 0);
  const hasRoom = fixedText(withoutPicture(blocks)) <= MOST_PLAIN.fixed && rows <= MOST_PLAIN.rows;
  return hasRoom && !blocks.some(isSection) ? (painted) => renderPlain(message, blocks, painted) : undefined;
}
