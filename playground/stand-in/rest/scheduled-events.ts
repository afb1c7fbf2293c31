import { z } from "zod";
import { apiError, found, invalidField, parseBody } from "../errors.ts";
import type { Guild } from "../model.ts";
import { bits, guildPermissions, type Permission } from "../permissions.ts";
import { openEvents, type ScheduledEvent, statusOf } from "../scheduled-events.ts";
import { text } from "../schemas/components.ts";
import type { World } from "../world.ts";
import type { Call, Routes } from "./route.ts";

const MOST_OPEN = 100;
const EXTERNAL = 3;
const GUILD_ONLY = 2;

const time = z.iso.datetime({ offset: true }).transform(Date.parse);
const newEvent = z.strictObject({
  name: text(100),
  description: text(1000).optional(),
  privacy_level: z.literal(GUILD_ONLY),
  entity_type: z.literal(EXTERNAL),
  channel_id: z.null().optional(),
  entity_metadata: z.strictObject({ location: text(100) }),
  scheduled_start_time: time,
  scheduled_end_time: time,
});

const wireEvent = (world: World, event: ScheduledEvent): object => ({
  id: event.id,
  guild_id: event.guildId,
  channel_id: null,
  creator_id: event.creatorId,
  name: event.name,
  description: event.description ?? null,
  scheduled_start_time: new Date(event.startsAt).toISOString().replace(/(\.000)?Z$/, "+00:00"),
  scheduled_end_time: new Date(event.endsAt).toISOString().replace(/(\.000)?Z$/, "+00:00"),
  privacy_level: GUILD_ONLY,
  status: statusOf(world, event),
  entity_type: EXTERNAL,
  entity_id: null,
  entity_metadata: { location: event.location },
  recurrence_rule: null,
});

export function scheduledEventRoutes(world: World): Routes {
  function guildOf(call: Call): Guild {
    const guild = world.guilds.get(call.param("guild_id"));
    return found(guild?.members.has(world.bot.id) ? guild : undefined, 10004);
  }

  /** An external event has no channel, so no overwrite counts. */
  function demandOneOf(guild: Guild, ...permissions: Permission[]): void {
    if (!(guildPermissions(guild, world.bot.id) & bits(permissions))) throw apiError(50013);
  }

  return {
    "GET /guilds/{guild_id}/scheduled-events": (call) =>
      openEvents(world, guildOf(call)).map((event) => wireEvent(world, event)),
    "POST /guilds/{guild_id}/scheduled-events": (call) => {
      const guild = guildOf(call);
      const body = parseBody(newEvent, call.body);
      const { name, description, scheduled_start_time: startsAt, scheduled_end_time: endsAt } = body;
      demandOneOf(guild, "CreateEvents");
      if (startsAt <= world.now()) throw invalidField("scheduled_start_time", "Cannot schedule event in the past");
      if (endsAt <= startsAt) throw invalidField("scheduled_end_time", "The end must be after the start");
      if (openEvents(world, guild).length >= MOST_OPEN) throw apiError(30038);
      const ids = { id: world.nextId(), guildId: guild.id, creatorId: world.bot.id };
      const event = { ...ids, name, description, location: body.entity_metadata.location, startsAt, endsAt };
      world.scheduledEvents.set(event.id, event);
      return wireEvent(world, event);
    },
    "DELETE /guilds/{guild_id}/scheduled-events/{guild_scheduled_event_id}": (call) => {
      const guild = guildOf(call);
      const known = world.scheduledEvents.get(call.param("guild_scheduled_event_id"));
      const event = found(known?.guildId === guild.id ? known : undefined, 10070);
      demandOneOf(guild, "ManageEvents", "CreateEvents");
      world.scheduledEvents.delete(event.id);
      return undefined;
    },
  };
}
