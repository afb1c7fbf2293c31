import { z } from "zod";
import { apiError, found, invalidField, parseBody } from "../errors.ts";
import { type Draft, editMessage, postMessage, removeMessage } from "../messages.ts";
import { type Channel, ChannelType, type Message } from "../model.ts";
import { demand, may, permissionToPost } from "../permissions.ts";
import { text, toggle } from "../schemas/components.ts";
import { bodyWithoutNonce, messageBody, snowflake } from "../schemas/message.ts";
import { wireChannel, wireMessage } from "../wire.ts";
import type { World } from "../world.ts";
import type { Call, Routes } from "./route.ts";

const NONCE_LIFE_MS = 3 * 60_000;
/** By the parent's type, the public kind first. A forum's posts need a message, which this route does not take. */
const THREAD_TYPES: Record<number, [number, ...number[]]> = {
  [ChannelType.text]: [ChannelType.publicThread, ChannelType.privateThread],
  [ChannelType.announcement]: [ChannelType.announcementThread],
};

const threadFields = {
  auto_archive_duration: z.literal([60, 1440, 4320, 10080]).nullish(),
  rate_limit_per_user: z.int().min(0).max(21600).nullish(),
  invitable: toggle,
};
const newThread = z.strictObject({
  ...threadFields,
  name: text(100),
  type: z.literal([ChannelType.announcementThread, ChannelType.publicThread, ChannelType.privateThread]).nullish(),
});
const threadChange = z.strictObject({
  ...threadFields,
  name: text(100).nullish(),
  archived: toggle,
  locked: toggle,
});

const history = z.strictObject({
  after: snowflake.optional(),
  limit: z.coerce.number().int().min(1).max(100).default(50),
});

function channelOf(world: World, call: Call): Channel {
  const channel = found(world.channels.get(call.param("channel_id")), 10003);
  demand(channel, world.bot.id, "ViewChannel");
  return channel;
}

/** An ephemeral message does not exist for the bot's own token. */
function messageOf(channel: Channel, call: Call): Message {
  const message = channel.messages.get(call.param("message_id"));
  return found(message?.visibleTo ? undefined : message, 10008);
}

function draftOf(world: World, channel: Channel, { body, files }: Call, schema = messageBody): Draft {
  const draft = { body: parseBody(schema, body), files };
  if (files.size > 0) demand(channel, world.bot.id, "AttachFiles");
  if (draft.body.embeds?.length) demand(channel, world.bot.id, "EmbedLinks");
  return draft;
}

function checkMayPost(world: World, channel: Channel, { body }: Draft): void {
  const { recipient } = channel;
  if (channel.type === ChannelType.forum) throw apiError(50024);
  demand(channel, world.bot.id, permissionToPost(channel));
  if (recipient && !world.sharesGuild(recipient) && !recipient.hasInstalled) throw apiError(50278);
  if (recipient?.dmsClosed) throw apiError(50007);
  const reference = body.message_reference;
  if (!reference) return;
  demand(channel, world.bot.id, "ReadMessageHistory");
  if (reference.fail_if_not_exists !== false && !channel.messages.has(reference.message_id)) {
    throw invalidField("message_reference", "Unknown message");
  }
}

function startThread(world: World, call: Call): object {
  const parent = channelOf(world, call);
  const body = parseBody(newThread, call.body);
  const [open, ...others] = found(THREAD_TYPES[parent.type], 50024);
  const id = call.param("message_id") ? messageOf(parent, call).id : undefined;
  if (id && world.channels.has(id)) throw apiError(160004);
  const type = id ? open : (body.type ?? ChannelType.privateThread);
  if (![open, ...others].includes(type)) throw invalidField("type", "This channel has no such threads");
  demand(parent, world.bot.id, type === open ? "CreatePublicThreads" : "CreatePrivateThreads");
  const autoArchiveMinutes = body.auto_archive_duration ?? 4320;
  const thread = { archived: false, locked: false, autoArchiveMinutes };
  const { guild } = parent;
  const invited = type === ChannelType.privateThread ? new Set([world.bot.id]) : undefined;
  const channel = world.createChannel({ type, name: body.name, guild, parent, thread, invited }, id);
  const wire = wireChannel(world, channel);
  world.announce("THREAD_CREATE", { ...wire, newly_created: true }, guild);
  return wire;
}

function changeThread(world: World, call: Call): object {
  const channel = channelOf(world, call);
  const { thread } = channel;
  if (!thread) throw apiError(50013);
  const change = parseBody(threadChange, call.body);
  if (thread.locked || change.locked) demand(channel, world.bot.id, "ManageThreads");
  if (thread.archived && change.archived !== false) throw apiError(50083);
  channel.name = change.name ?? channel.name;
  thread.archived = change.archived ?? thread.archived;
  thread.locked = change.locked ?? thread.locked;
  thread.autoArchiveMinutes = change.auto_archive_duration ?? thread.autoArchiveMinutes;
  world.announce("THREAD_UPDATE", wireChannel(world, channel), channel.guild);
  return wireChannel(world, channel);
}

export function channelRoutes(world: World): Routes {
  // Nonces are per author, not per channel, and outlive the message's deletion.
  const byNonce = new Map<string, Message>();
  return {
    "GET /channels/{channel_id}": (call) => wireChannel(world, channelOf(world, call)),
    "PATCH /channels/{channel_id}": (call) => changeThread(world, call),
    "POST /channels/{channel_id}/threads": (call) => startThread(world, call),
    "POST /channels/{channel_id}/messages/{message_id}/threads": (call) => startThread(world, call),
    "PUT /channels/{channel_id}/thread-members/{user_id}": (call) => {
      const { thread, guild, invited } = channelOf(world, call);
      if (found(thread, 50024).archived) throw apiError(50083);
      found(guild?.members.get(call.param("user_id")), 10007);
      invited?.add(call.param("user_id"));
      return undefined;
    },
    "POST /channels/{channel_id}/messages": (call) => {
      const channel = channelOf(world, call);
      const draft = draftOf(world, channel, call);
      checkMayPost(world, channel, draft);
      for (const [nonce, { createdAt }] of byNonce) {
        if (world.now() - createdAt < NONCE_LIFE_MS) break;
        byNonce.delete(nonce);
      }
      const nonce = draft.body.nonce ?? undefined;
      const first = draft.body.enforce_nonce ? byNonce.get(String(nonce ?? "")) : undefined;
      const message = first ?? postMessage(world, channel, draft);
      if (nonce !== undefined) byNonce.set(String(nonce), message);
      return { ...wireMessage(world, message), nonce };
    },
    "GET /channels/{channel_id}/messages": (call) => {
      const channel = channelOf(world, call);
      if (channel.type === ChannelType.voice) demand(channel, world.bot.id, "Connect");
      const { after, limit } = parseBody(history, Object.fromEntries(call.query));
      const readable = may(channel, world.bot.id, "ReadMessageHistory") ? [...channel.messages.values()] : [];
      const all = readable.filter(({ id, visibleTo }) => !visibleTo && BigInt(id) > BigInt(after ?? 0));
      return (after ? all.slice(0, limit) : all.slice(-limit)).reverse().map((message) => wireMessage(world, message));
    },
    "GET /channels/{channel_id}/messages/{message_id}": (call) => {
      const channel = channelOf(world, call);
      demand(channel, world.bot.id, "ReadMessageHistory");
      return wireMessage(world, messageOf(channel, call));
    },
    "PATCH /channels/{channel_id}/messages/{message_id}": (call) => {
      const channel = channelOf(world, call);
      const old = messageOf(channel, call);
      return wireMessage(world, editMessage(world, channel, old, draftOf(world, channel, call, bodyWithoutNonce)));
    },
    "DELETE /channels/{channel_id}/messages/{message_id}": (call) => {
      const channel = channelOf(world, call);
      if (channel.thread?.archived && channel.thread.locked) throw apiError(50083);
      return void removeMessage(world, channel, messageOf(channel, call).id);
    },
  };
}
