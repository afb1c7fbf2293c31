import { z } from "zod";
import type { Channel, Message, User } from "../stand-in/index.ts";
import { bits, guildPermissions } from "../stand-in/permissions.ts";
import { LOCALES } from "../stand-in/schemas/commands.ts";
import { commandView } from "./command-view.ts";
import type { ChannelView, PlayerView, View } from "./contract.ts";
import { type PageRoutes, route } from "./http.ts";
import { plainText, spansOf } from "./markdown.ts";
import { messageView } from "./message-view.ts";
import { channelsOf, required, type Stage } from "./stage.ts";

const MESSAGES_SHOWN = 100;
const REFUSALS_SHOWN = 20;

function kindOf({ recipient, people, thread }: Channel): ChannelView["kind"] {
  if (recipient) return "dm";
  if (people) return "group";
  return thread ? "thread" : "channel";
}

export function viewRoutes(stage: Stage): PageRoutes {
  const { discord, guild, players } = stage;
  /** The id of the newest message that a player has had on the screen, by player and channel. */
  const lastSeen = new Map<string, string>();

  function unread(player: User, channel: Channel): Message[] {
    const seen = BigInt(lastSeen.get(`${player.id}/${channel.id}`) ?? 0);
    return discord.messages(channel, player).filter(({ id }) => BigInt(id) > seen);
  }

  function playerView(player: User): PlayerView {
    const alerts = channelsOf(stage, player).flatMap((channel) =>
      unread(player, channel).filter(({ pinged }) => channel.recipient || pinged.includes(player.id)),
    );
    const manages = (guildPermissions(guild, player.id) & bits(["ManageGuild"])) !== 0n;
    return { ...player, manages, alerts: alerts.length };
  }

  function channelView(player: User, channel: Channel): ChannelView {
    return { id: channel.id, name: channel.name, kind: kindOf(channel), unread: unread(player, channel).length };
  }

  function notificationOf(player: User): View["notification"] {
    const latest = discord.notifications.findLast(({ to }) => to.includes(player.id));
    if (!latest) return undefined;
    const channel = discord.channel(latest.message.channelId);
    const place = channel?.guild ? `#${channel.name}` : channel?.people ? channel.name : "DM";
    return { id: latest.message.id, place, text: plainText(spansOf(stage, latest.text)) };
  }

  return {
    // Unknown ids fall back, because an open page outlives a restart, and a DM follows a change of player.
    view: route(z.object({ playerId: z.string().optional(), channelId: z.string().optional() }), (asked): View => {
      const player = required(players.find(({ id }) => id === asked.playerId) ?? players[0], "player");
      const channels = channelsOf(stage, player);
      const wanted = discord.channel(asked.channelId ?? "");
      const channel = wanted?.recipient ? discord.dm(player) : required(wanted ?? channels[0], "channel");
      const messages = discord.messages(channel, player).slice(-MESSAGES_SHOWN);
      const newest = messages.at(-1);
      if (newest) lastSeen.set(`${player.id}/${channel.id}`, newest.id);
      return {
        playerId: player.id,
        channelId: channel.id,
        online: discord.gateway.connectedShards().length > 0,
        players: players.map(playerView),
        channels: channels.map((each) => channelView(player, each)),
        messages: messages.map((message) => messageView(stage, message, player)),
        commands: discord.commandsFor(player, channel).map((runnable) => commandView(stage, runnable, player)),
        locales: LOCALES,
        notification: notificationOf(player),
        refusals: {
          count: discord.refusals.length,
          newest: discord.refusals.slice(-REFUSALS_SHOWN).map((r) => `${r.method} ${r.route}: ${r.error}`),
        },
      };
    }),
  };
}
