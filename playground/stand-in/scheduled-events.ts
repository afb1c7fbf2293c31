import type { Guild } from "./model.ts";
import type { World } from "./world.ts";

const EventStatus = { scheduled: 1, active: 2, completed: 3 } as const;

/** An external event, which is the only kind that needs no voice channel. */
export interface ScheduledEvent {
  readonly id: string;
  readonly guildId: string;
  readonly creatorId: string;
  readonly name: string;
  readonly description?: string;
  readonly location: string;
  readonly startsAt: number;
  readonly endsAt: number;
}

/** An external event begins and ends by itself. */
export function statusOf(world: World, { startsAt, endsAt }: ScheduledEvent): number {
  if (world.now() >= endsAt) return EventStatus.completed;
  return world.now() >= startsAt ? EventStatus.active : EventStatus.scheduled;
}

/** What a server's list of events shows: those that are scheduled or active. */
export const openEvents = (world: World, guild: Guild): ScheduledEvent[] =>
  [...world.scheduledEvents.values()].filter(
    (event) => event.guildId === guild.id && statusOf(world, event) !== EventStatus.completed,
  );
