import { longestLength } from "../../../engine/quiz/rules.ts";
import { translator } from "../../../locales/translator.ts";
import type { Job, JobHandler } from "../../../store/due/due-work.ts";
import { type Announced, type Publicity, withPublicity } from "../../../tables/quiz/plans/publicity.ts";
import { runOf, type Schedule } from "../../../tables/quiz/schedules.ts";
import { DAY, HOUR, MINUTE } from "../../../time.ts";
import type { Services } from "../../command.ts";
import { type Occasion, postOnce, takeBack } from "../../messages/post-once.ts";
import { cancelledMessage, planMessage, planSummary } from "../../screens/quiz/plans.ts";
import { removeCall } from "./call.ts";
import { obstacleTo } from "./obstacles.ts";
import { createEvent, removeEvent } from "./scheduled-event.ts";

/** Discord refuses an event that starts in the past, and a request may wait a while. */
const EVENT_LEAD = MINUTE;
/** A run is announced this long before it starts, even if the one before is still open. */
const LEAST_NOTICE = DAY;

const announcementOf = ({ home, id }: Job, { at, since }: Announced): Occasion => ({
  home,
  name: `announcement ${id} ${at} ${since}`,
});

/** For a run that has opened or will not. While its quiz is on, this gives the time to look again. */
async function withdraw(
  services: Services,
  job: Job,
  announced: Announced,
  plan: Schedule | undefined,
): Promise<number | undefined> {
  const now = services.store.now();
  const run = runOf(job.home, { id: job.id, at: announced.at });
  const loaded = await services.tables.load(run);
  const isCancelled = !plan && !loaded && announced.at > now;
  await takeBack(services, announcementOf(job, announced), isCancelled ? cancelledMessage(announced) : undefined);
  const isOn = !!loaded && loaded.table.stage !== "over";
  const latest = (plan?.at ?? Infinity) - LEAST_NOTICE;
  if (isOn && now < latest) {
    const isSoonOver = loaded.table.holdsChannel && !loaded.table.paused;
    return Math.min(latest, now + (isSoonOver ? MINUTE : HOUR));
  }
  await removeCall(services, run);
  if (!isOn) await removeEvent(services, job.home, announced);
  return undefined;
}

async function announce(
  services: Services,
  job: Job,
  plan: Schedule,
  { announced: known, save }: Publicity,
): Promise<void> {
  const { store, library } = services;
  const { at, channel, language, options } = plan;
  const t = translator(language);
  const announced = known ?? { at, since: store.now(), channel, language, name: options.title ?? t("quiz-name") };
  if (!known) await save(announced);
  if (at <= store.now()) return;
  const decks = await library.list(job.home);
  const destination = { channel, urgency: "announcement" } as const;
  await postOnce(services, announcementOf(job, announced), destination, planMessage(plan, decks), at);
  if (!plan.hasEvent || announced.event?.id || at < store.now() + EVENT_LEAD) return;
  await save({ ...announced, event: {} });
  const details = { description: planSummary(t, plan, decks), endsAt: at + longestLength(options) };
  const id = await createEvent(services, job.home, announced, details);
  await save({ ...announced, event: id ? { id } : undefined });
}

/** Keeps a plan's announcement and its scheduled event in step with it. A run that would be skipped has neither. */
export const publicityJob =
  (services: Services): JobHandler =>
  (job) =>
    withPublicity(services.store, job, async (publicity) => {
      const { schedule: plan, announced, save } = publicity;
      const obstacle = plan && (await obstacleTo(services, job.home, plan));
      const isOutdated = announced && (announced.at !== plan?.at || obstacle);
      if (isOutdated) {
        const again = await withdraw(services, job, announced, plan);
        if (again) return again;
        await save(undefined);
      }
      // Nothing tells a plan that its deck has been uploaded again.
      if (obstacle) return services.store.now() + HOUR;
      if (plan) await announce(services, job, plan, { ...publicity, announced: isOutdated ? undefined : announced });
      return undefined;
    });
