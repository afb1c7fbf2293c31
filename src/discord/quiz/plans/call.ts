import { peopleToRemind } from "../../../tables/quiz/plans/reminders.ts";
import { runOf, type Schedule } from "../../../tables/quiz/schedules.ts";
import type { TableRef } from "../../../tables/table.ts";
import type { Services } from "../../command.ts";
import { type Occasion, postOnce, takeBack } from "../../messages/post-once.ts";
import { callMessages } from "../../screens/quiz/plans.ts";

const partOfCall = ({ home, id }: TableRef, part: number): Occasion => ({ home, name: `call ${id} ${part}` });

/** Pings the plan's role, and those who asked to be reminded, for the run that has just opened. */
export async function callPeople(services: Services, home: string, plan: Schedule): Promise<void> {
  const run = runOf(home, plan);
  const people = await peopleToRemind(services.store, home, plan.id);
  for (const [part, message] of callMessages(home, plan, people).entries())
    await postOnce(services, partOfCall(run, part), { channel: plan.channel }, message);
}

export async function removeCall(services: Services, run: TableRef): Promise<void> {
  let part = 0;
  while (await takeBack(services, partOfCall(run, part))) part++;
}
