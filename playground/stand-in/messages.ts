import { apiError, invalidField } from "./errors.ts";
import { isUserInstallOnly, mayAnswerInPublic } from "./installs.ts";
import { mentionedUsers } from "./mentions.ts";
import type { Attachment, Channel, Interaction, Message, Upload } from "./model.ts";
import { FILE_LIMIT, Flag } from "./model.ts";
import { demand, may } from "./permissions.ts";
import { checkMessage, type MessageBody } from "./schemas/message.ts";
import { wireChannel } from "./wire.ts";
import type { World } from "./world.ts";

const NOTIFICATIONS_KEPT = 1000;
const SUPPRESS_EMBEDS = 4;
const EDITABLE_FLAGS = SUPPRESS_EMBEDS | Flag.componentsV2;

export interface Draft {
  body: MessageBody;
  /** By the n of their part's name, `files[n]`. */
  files: Map<string, Upload>;
  /** Set when the request came with an interaction's token. */
  via?: Interaction;
}

function mergeAttachments(world: World, old: Attachment[], { body, files }: Draft): Attachment[] {
  const listed = body.attachments === undefined ? undefined : (body.attachments ?? []);
  for (const { id } of listed ?? []) {
    if (!files.has(id) && !old.some((file) => file.id === id)) {
      throw invalidField("attachments", `Attachment ${id} is neither uploaded nor on the message`);
    }
  }
  const kept = old.filter((file) => !listed || listed.some(({ id }) => id === file.id));
  const added = [...files].flatMap(([index, { name, data }]) => {
    if (data.length > FILE_LIMIT) throw apiError(40005);
    const entry = listed?.find(({ id }) => id === index);
    // On an edit the list is complete, so an upload that it leaves out is dropped too.
    if (listed && !entry && old.length > 0) return [];
    return world.attachment({ name: entry?.filename ?? name, data }, entry?.description ?? undefined);
  });
  return [...kept, ...added];
}

function merge(world: World, channel: Channel, old: Message, draft: Draft): Message {
  const { body, via, files } = draft;
  if (via && isUserInstallOnly(via.owners) && files.size > 0) demand(channel, via.user.id, "AttachFiles");
  const merged = {
    ...old,
    content: body.content === undefined ? old.content : (body.content ?? ""),
    embeds: body.embeds === undefined ? old.embeds : (body.embeds ?? []),
    components: body.components === undefined ? old.components : (body.components ?? []),
    attachments: mergeAttachments(world, old.attachments, draft),
    flags: (old.flags & ~Flag.loading & ~EDITABLE_FLAGS) | ((body.flags ?? old.flags) & EDITABLE_FLAGS),
  };
  checkMessage(merged);
  const allowed = body.allowed_mentions ?? {
    parse: via ? ["users"] : ["users", "roles", "everyone"],
  };
  return { ...merged, mentioned: mentionedUsers(world, channel, merged, allowed) };
}

function store(world: World, channel: Channel, message: Message, via?: Interaction): Message {
  for (const { id } of channel.messages.get(message.id)?.attachments ?? []) {
    world.attachments.delete(id);
  }
  for (const file of message.attachments) world.attachments.set(file.id, file);
  channel.messages.set(message.id, message);
  if (via) {
    const index = via.replies.findIndex(({ id }) => id === message.id);
    via.replies[index < 0 ? via.replies.length : index] = message;
  }
  return message;
}

function blank(world: World, channel: Channel, wanted: number, via?: Interaction): Message {
  const allowed = EDITABLE_FLAGS | Flag.silent | (via ? Flag.ephemeral : 0);
  if (wanted & ~allowed) throw invalidField("flags", `Flags ${wanted & ~allowed} cannot be set`);
  const isForced =
    via && (channel.forcesEphemeral || (isUserInstallOnly(via.owners) && !mayAnswerInPublic(channel, via.user)));
  const flags = isForced ? wanted | Flag.ephemeral : wanted;
  return {
    id: world.nextId(),
    channelId: channel.id,
    content: "",
    embeds: [],
    components: [],
    attachments: [],
    flags,
    visibleTo: flags & Flag.ephemeral ? via?.user.id : undefined,
    mentioned: [],
    pinged: [],
    createdAt: world.now(),
    origin: via && { id: via.id, type: via.type, userId: via.user.id, command: via.command, owners: via.owners },
  };
}

function refuseIfLocked(world: World, channel: Channel, { visibleTo }: Message): void {
  if (channel.thread?.locked && !visibleTo && !may(channel, world.bot.id, "ManageThreads")) throw apiError(160005);
}

function publish(world: World, channel: Channel, message: Message, via?: Interaction): Message {
  const { thread } = channel;
  if (!world.channels.has(channel.id)) throw apiError(10003);
  refuseIfLocked(world, channel, message);
  if (thread?.archived && !message.visibleTo) {
    thread.archived = false;
    world.announce("THREAD_UPDATE", wireChannel(world, channel), channel.guild);
  }
  return store(world, channel, message, via);
}

export function postMessage(world: World, channel: Channel, draft: Draft): Message {
  const empty = blank(world, channel, draft.body.flags ?? 0, draft.via);
  const message = merge(world, channel, empty, draft);
  const pinged = message.flags & Flag.silent ? [] : message.mentioned;
  const posted = publish(world, channel, { ...message, pinged }, draft.via);
  if (!(posted.flags & (Flag.silent | Flag.ephemeral))) {
    const to = channel.recipient ? [channel.recipient.id] : pinged;
    if (world.notifications.push({ message: posted, text: posted.content, to }) > 2 * NOTIFICATIONS_KEPT)
      world.notifications.splice(0, NOTIFICATIONS_KEPT);
  }
  return posted;
}

/** The "thinking" message that a deferred reply leaves. */
export function postPlaceholder(world: World, via: Interaction, flags: number): Message {
  const empty = blank(world, via.channel, flags, via);
  return publish(world, via.channel, { ...empty, flags: empty.flags | Flag.loading }, via);
}

export function editMessage(world: World, channel: Channel, old: Message, draft: Draft): Message {
  if (channel.thread?.archived && !old.visibleTo) throw apiError(50083);
  refuseIfLocked(world, channel, old);
  const { flags } = draft.body;
  if (old.flags & Flag.componentsV2 && typeof flags === "number" && !(flags & Flag.componentsV2)) {
    throw invalidField("flags", "IS_COMPONENTS_V2 cannot be removed from a message");
  }
  if (old.content && (flags ?? 0) & Flag.componentsV2 && draft.body.content !== null) {
    throw invalidField("content", "Must be set to null with IS_COMPONENTS_V2");
  }
  const editedAt = old.flags & Flag.loading ? undefined : world.now();
  return store(world, channel, { ...merge(world, channel, old, draft), editedAt }, draft.via);
}

export function removeMessage(world: World, channel: Channel, id: string): void {
  for (const file of channel.messages.get(id)?.attachments ?? []) world.attachments.delete(file.id);
  channel.messages.delete(id);
  world.changed();
}
