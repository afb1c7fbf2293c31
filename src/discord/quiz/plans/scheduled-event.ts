import {
  GuildScheduledEventEntityType,
  GuildScheduledEventPrivacyLevel,
  type RESTPostAPIGuildScheduledEventJSONBody,
  Routes,
} from "discord.js";
import { z } from "zod";
import type { Announced } from "../../../tables/quiz/plans/publicity.ts";
import type { Services } from "../../command.ts";
import { URGENCY_HEADER } from "../../connection/budget.ts";
import { unlessRefused } from "../../messages/announce.ts";
import { channelLink } from "../../screens/private.ts";

const headers = { [URGENCY_HEADER]: "announcement" };

const eventSchema = z.object({
  id: z.string(),
  name: z.string(),
  scheduled_start_time: z.string(),
  entity_metadata: z.object({ location: z.string().nullish() }).nullish(),
});

/** An event has no nonce, so one whose answer was lost is known by its name, time and place. */
async function findEvents(services: Services, home: string, { name, at, channel }: Announced): Promise<string[]> {
  const listed = services.messenger.rest.get(Routes.guildScheduledEvents(home), { headers });
  return z
    .array(eventSchema)
    .parse((await unlessRefused(services, listed)) ?? [])
    .filter((event) => event.name === name && Date.parse(event.scheduled_start_time) === at)
    .filter((event) => event.entity_metadata?.location === channelLink({ home, channel }))
    .map(({ id }) => id);
}

async function deleteEvents(services: Services, home: string, ids: readonly string[]): Promise<void> {
  const { rest } = services.messenger;
  for (const id of ids) await unlessRefused(services, rest.delete(Routes.guildScheduledEvent(home, id), { headers }));
}

/** Gives the event's id, or nothing where the bot may not create one. An external event begins and ends by itself. */
export async function createEvent(
  services: Services,
  home: string,
  announced: Announced,
  { description, endsAt }: { readonly description: string; readonly endsAt: number },
): Promise<string | undefined> {
  const { name, at, channel } = announced;
  const body: RESTPostAPIGuildScheduledEventJSONBody = {
    name,
    description,
    privacy_level: GuildScheduledEventPrivacyLevel.GuildOnly,
    entity_type: GuildScheduledEventEntityType.External,
    entity_metadata: { location: channelLink({ home, channel }) },
    scheduled_start_time: new Date(at).toISOString(),
    scheduled_end_time: new Date(endsAt).toISOString(),
  };
  const [earlier] = announced.event ? await findEvents(services, home, announced) : [];
  const create = (): Promise<unknown> =>
    services.messenger.rest.post(Routes.guildScheduledEvents(home), { body, headers });
  const id = earlier ?? eventSchema.optional().parse(await unlessRefused(services, create()))?.id;
  if (!id) return undefined;
  // discord.js repeats a request whose answer it did not get, which can leave two.
  const twins = (await findEvents(services, home, announced)).filter((other) => other !== id);
  await deleteEvents(services, home, twins);
  return id;
}

export async function removeEvent(services: Services, home: string, announced: Announced): Promise<void> {
  const { event } = announced;
  if (event) await deleteEvents(services, home, event.id ? [event.id] : await findEvents(services, home, announced));
}
