import { type Client, GatewayDispatchEvents } from "discord.js";
import { WANTED_PERMISSIONS } from "./client.ts";

interface Payload {
  guild_id?: string;
  channel_id?: string;
  channel?: { id: string; guild_id?: string };
  message?: { channel_id?: string };
  app_permissions?: string;
}

function complete(payload: Payload): void {
  const { guild_id, channel, channel_id, message } = payload;
  // discord.js reads the id from `channel` alone, which is optional.
  const id = channel?.id ?? channel_id ?? message?.channel_id;
  // It would cache every DM channel for ever, unless it is given too little to make one from.
  if (id) payload.channel = guild_id ? { ...channel, id, guild_id } : { id };
  // It takes missing permissions for none at all. When they are unknown, the bot tries.
  payload.app_permissions ??= String(WANTED_PERMISSIONS.bitfield);
}

/** The gateway's own event comes first, and discord.js then builds the interaction from the same object. */
export function completeInteractions(client: Client): void {
  client.ws.on(GatewayDispatchEvents.InteractionCreate, complete);
}
