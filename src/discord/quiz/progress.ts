import { hostOnly } from "../../tables/actions/lobby.ts";
import type { LoadedTable } from "../../tables/loaded-table.ts";
import { ranking, sheetsOf } from "../../tables/quiz/ranking.ts";
import { quizOf } from "../../tables/quiz/sheets.ts";
import type { Context } from "../command.ts";
import { escaped, lines, pageOf } from "../messages/text.ts";
import { pageButtons } from "../screens/parts/cards.ts";
import { quizId } from "../screens/quiz/timeline.ts";

const A_PAGE = { items: 35, room: 3500 };

/** Q4: by name and without points, since the ranking waits for the close and the host may be playing too. */
export async function showProgress({ actor, reply, t }: Context, loaded: LoadedTable, wanted: number): Promise<void> {
  const refusal = hostOnly(loaded, actor);
  if (refusal) return reply.refuse(refusal);
  const cards = quizOf(loaded).state.cards.length - 1;
  const people: { name: string; answered: number }[] = [];
  for await (const { sheet } of sheetsOf(loaded, await ranking(loaded)))
    people.push({ name: sheet?.name || t("someone"), answered: sheet?.answers.length ?? 0 });
  const isDone = ({ answered }: { answered: number }): boolean => answered >= cards;
  const { compare } = new Intl.Collator(t.language);
  people.sort((a, b) => Number(isDone(b)) - Number(isDone(a)) || compare(a.name, b.name));
  const all = people.map((person) =>
    isDone(person)
      ? `✅ ${escaped(person.name)}`
      : `⏳ ${t("progress-begun", { name: escaped(person.name), answered: person.answered, cards })}`,
  );
  const page = pageOf(all, wanted, A_PAGE, ({ length }) => length);
  const finished = people.filter(isDone).length;
  return reply.show({
    blocks: [
      lines(t("progress-summary", { finished, begun: people.length - finished }), ...page.items),
      { buttons: pageButtons(t, page, (number) => quizId(loaded.table, "progress", number)) },
    ],
  });
}
