import { z } from "zod";
import { apiError, found, invalidField, parseBody } from "../errors.ts";
import { isUserInstallOnly } from "../installs.ts";
import { editMessage, postMessage, postPlaceholder, removeMessage } from "../messages.ts";
import { Flag, type Interaction, InteractionType, type Message } from "../model.ts";
import { choices } from "../schemas/commands.ts";
import { modal } from "../schemas/components.ts";
import { bodyWithoutNonce } from "../schemas/message.ts";
import { wireMessage } from "../wire.ts";
import type { World } from "../world.ts";
import type { Call, Handler, Routes } from "./route.ts";

const MOST_FOLLOW_UPS_OF_USER_INSTALL = 5;

const deferral = z.strictObject({ flags: z.literal([0, Flag.ephemeral]).nullish() }).nullish();
const callback = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal(4), data: bodyWithoutNonce }),
  z.strictObject({ type: z.literal(5), data: deferral }),
  z.strictObject({ type: z.literal(6), data: deferral }),
  z.strictObject({ type: z.literal(7), data: bodyWithoutNonce }),
  z.strictObject({ type: z.literal(8), data: z.strictObject({ choices }) }),
  z.strictObject({ type: z.literal(9), data: modal }),
]);

function allowedCallbacks({ type, message }: Interaction): number[] {
  if (type === InteractionType.autocomplete) return [8];
  return [4, 5, ...(message ? [6, 7] : []), ...(type === InteractionType.modal ? [] : [9])];
}

function stored(world: World, { channel }: Interaction, id = ""): Message {
  found(world.channels.get(channel.id), 10003);
  return found(channel.messages.get(id), 10008);
}

function applyCallback(
  world: World,
  via: Interaction,
  { type, data }: z.infer<typeof callback>,
  files: Call["files"],
): Message | undefined {
  if (type === 4) return postMessage(world, via.channel, { body: data, files, via });
  if (type === 5) return postPlaceholder(world, via, data?.flags ?? 0);
  if (type === 7) {
    const old = stored(world, via, via.message?.id);
    return editMessage(world, via.channel, old, { body: data, files, via });
  }
  if (type === 8) via.choices = data.choices;
  if (type === 9) via.modal = data;
  return undefined;
}

function answer(world: World, call: Call): object | undefined {
  const via = world.interactions.get(call.param("interaction_token"));
  if (via?.id !== call.param("interaction_id")) throw apiError(10062);
  if (via.callbackType) throw apiError(40060);
  if (via.expired || world.now() - via.createdAt > world.ackWindowMs) throw apiError(10062);
  const body = parseBody(callback, call.body);
  if (!allowedCallbacks(via).includes(body.type)) {
    throw invalidField("type", `Value must be one of ${allowedCallbacks(via).join(", ")}`);
  }
  const message = applyCallback(world, via, body, call.files);
  via.callbackType = body.type;
  via.originalId = message?.id ?? via.message?.id;
  via.acknowledge();
  if (call.query.get("with_response") !== "true") return undefined;
  const shown = body.type === 5 ? undefined : message;
  return {
    interaction: {
      id: via.id,
      type: via.type,
      response_message_id: message?.id,
      response_message_loading: body.type === 5,
      response_message_ephemeral: Boolean(message?.visibleTo),
    },
    resource: { type: body.type, message: shown && wireMessage(world, shown) },
  };
}

export function interactionRoutes(world: World): Routes {
  const webhookOf = (call: Call): Interaction => {
    if (call.param("webhook_id") !== world.bot.id) throw apiError(10015);
    const via = world.interactions.get(call.param("webhook_token"));
    if (!via || world.tokenIsDead(via)) throw apiError(50027);
    if (!via.callbackType || via.type === InteractionType.autocomplete) throw apiError(10015);
    return via;
  };
  // A token reaches its own messages only.
  const targetOf = (via: Interaction, call: Call): Message => {
    const id = call.param("message_id") || via.originalId;
    if (id !== via.originalId && !via.replies.some((m) => m.id === id)) throw apiError(10008);
    return stored(world, via, id);
  };
  const read: Handler = (call) => wireMessage(world, targetOf(webhookOf(call), call));
  const edit: Handler = (call) => {
    const via = webhookOf(call);
    const draft = { body: parseBody(bodyWithoutNonce, call.body), files: call.files, via };
    return wireMessage(world, editMessage(world, via.channel, targetOf(via, call), draft));
  };
  const remove: Handler = (call) => {
    const via = webhookOf(call);
    return void removeMessage(world, via.channel, targetOf(via, call).id);
  };
  const followUp: Handler = (call) => {
    const via = webhookOf(call);
    const draft = { body: parseBody(bodyWithoutNonce, call.body), files: call.files, via };
    if (isUserInstallOnly(via.owners) && via.followUps >= MOST_FOLLOW_UPS_OF_USER_INSTALL) throw apiError(40094);
    // Until a "thinking" message has been edited, a follow-up edits it and keeps its visibility. If that message has
    // been deleted, the follow-up has been reported to fail.
    const isThinking = (via.replies[0]?.flags ?? 0) & Flag.loading;
    const message = isThinking
      ? editMessage(world, via.channel, stored(world, via, via.originalId), draft)
      : postMessage(world, via.channel, draft);
    via.followUps++;
    return wireMessage(world, message);
  };
  const webhook = "/webhooks/{webhook_id}/{webhook_token}";
  return {
    "POST /interactions/{interaction_id}/{interaction_token}/callback": (c) => answer(world, c),
    [`POST ${webhook}`]: followUp,
    ...Object.fromEntries(
      ["@original", "{message_id}"].flatMap((target) => [
        [`GET ${webhook}/messages/${target}`, read],
        [`PATCH ${webhook}/messages/${target}`, edit],
        [`DELETE ${webhook}/messages/${target}`, remove],
      ]),
    ),
  };
}
