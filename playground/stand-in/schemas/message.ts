import { z } from "zod";
import { apiError, invalidField } from "../errors.ts";
import { Flag, type Message } from "../model.ts";
import { distinct, flatten, mediaOf, text, toggle, topLevelComponent } from "./components.ts";

export const snowflake = z.string().regex(/^\d{1,20}$/, "Value is not snowflake");

const image = z.object({ url: text(2048) }).nullish();
const link = text(2048).nullish();
const embed = z.strictObject({
  type: z.literal("rich").nullish(),
  title: text(256).nullish(),
  description: text(4096).nullish(),
  url: link,
  timestamp: z.string().nullish(),
  color: z.int().min(0).max(0xffffff).nullish(),
  footer: z.strictObject({ text: text(2048), icon_url: link }).nullish(),
  author: z.strictObject({ name: text(256), url: link, icon_url: link }).nullish(),
  image,
  thumbnail: image,
  fields: z
    .array(z.strictObject({ name: text(256), value: text(1024), inline: toggle }))
    .max(25)
    .nullish(),
});

const ids = z.array(snowflake).max(100).refine(distinct, "The set already contains this value").nullish();
const allowedMentions = z
  .strictObject({
    parse: z.array(z.enum(["users", "roles", "everyone"])).nullish(),
    users: ids,
    roles: ids,
    replied_user: toggle,
  })
  .refine(
    ({ parse, ...listed }) => !parse?.some((kind) => kind !== "everyone" && listed[kind]?.length),
    "A kind in parse cannot also be listed by id",
  );

export const messageBody = z.strictObject({
  content: text(2000, 0).nullish(),
  embeds: z.array(embed).max(10).nullish(),
  components: z.array(topLevelComponent).nullish(),
  attachments: z
    .array(
      z.object({
        id: z.union([snowflake, z.int().min(0)]).transform(String),
        filename: text(1024).nullish(),
        description: text(1024, 0).nullish(),
      }),
    )
    .refine((list) => distinct(list.map(({ id }) => id)), "Attachment ids must be unique")
    .nullish(),
  allowed_mentions: allowedMentions.nullish(),
  flags: z.int().min(0).nullish(),
  nonce: z.union([text(25), z.int()]).nullish(),
  enforce_nonce: toggle,
  tts: toggle,
  sticker_ids: z.array(snowflake).max(0).nullish(),
  message_reference: z.object({ message_id: snowflake, fail_if_not_exists: toggle }).nullish(),
});

/** For an edit, a callback or a follow-up. Discord ignores a nonce there, so a bot must not count on one. */
export const bodyWithoutNonce = messageBody.refine(
  ({ nonce }) => nonce === undefined || nonce === null,
  "Only a channel's new message takes a nonce",
);

export type Embed = z.infer<typeof embed>;
export type MessageBody = z.infer<typeof messageBody>;

export function embedTexts({ author, title, description, fields, footer }: Embed): string[] {
  const inFields = (fields ?? []).flatMap(({ name, value }) => [name, value]);
  return [author?.name, title, description, ...inFields, footer?.text].flatMap((t) => t ?? []);
}

/** The rules that hold for a message as a whole, once an edit has been merged into it. */
export function checkMessage({ content, embeds, components, attachments, flags }: Message): void {
  const all = flatten(components);
  const refuseIf = (broken: unknown, field: string, message: string): void => {
    if (broken) throw invalidField(field, message);
  };
  if (flags & Flag.componentsV2) {
    const length = all.reduce((sum, c) => sum + (c.type === 10 ? c.content.length : 0), 0);
    refuseIf(content, "content", "Cannot be used with IS_COMPONENTS_V2");
    refuseIf(embeds.length, "embeds", "Cannot be used with IS_COMPONENTS_V2");
    refuseIf(all.length > 40, "components", `${all.length} components; at most 40`);
    refuseIf(length > 4000, "components", `${length} characters of text; at most 4000`);
    if (all.length === 0) throw apiError(50006);
  } else {
    const onlyRows = components.every(({ type }) => type === 1);
    refuseIf(!onlyRows, "components", "Only rows are allowed without IS_COMPONENTS_V2");
    refuseIf(components.length > 5, "components", "At most 5 rows");
    refuseIf(embeds.flatMap(embedTexts).join("").length > 6000, "embeds", "Size exceeds 6000");
    if (!content.trim() && embeds.length + all.length + attachments.length === 0) {
      throw apiError(50006);
    }
  }
  const customIds = all.flatMap((c) => ("custom_id" in c && c.custom_id) || []);
  refuseIf(!distinct(customIds), "components", "Component custom id cannot be duplicated");
  refuseIf(!distinct(all.flatMap((c) => c.id || [])), "components", "Component id is duplicated");
  if (attachments.length > 10) throw apiError(30015);
  const inEmbeds = embeds.flatMap((e) => [e.image ?? [], e.thumbnail ?? []].flat());
  for (const { url } of [...all.flatMap(mediaOf), ...inEmbeds]) {
    const exists = attachments.some(({ name }) => url === `attachment://${name}`);
    refuseIf(url.startsWith("attachment:") && !exists, "components", `${url} was not found`);
  }
}
