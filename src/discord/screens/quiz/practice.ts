import type { Revealed } from "../../../engine/cards.ts";
import type { View } from "../../../engine/quiz/view.ts";
import { customId, refArg } from "../../custom-id.ts";
import type { Button, Message } from "../../messages/message.ts";
import { lines, small } from "../../messages/text.ts";
import { backText, cardText, datedText } from "../parts/cards.ts";
import type { ScreenContext } from "../screen-context.ts";
import { answerBlocks } from "./timeline.ts";

export const startPracticeButton = ({ t, tableView }: ScreenContext): Button => ({
  label: t("practice-button-start"),
  id: customId("practice", refArg(tableView), "", 0, "page", 0),
});

interface Practice {
  readonly last?: { readonly card: Revealed; readonly isRight: boolean };
  readonly asked?: { readonly view: View; readonly page: number };
  readonly left: number;
  /** What the next buttons carry of the cards that are done. */
  readonly learnt: string;
}

export function practiceMessage(screen: ScreenContext, { last, asked, left, learnt }: Practice): Message {
  const { t, tableView } = screen;
  const verdict = last && t(last.isRight ? "practice-right" : "practice-wrong");
  const told = last && lines(verdict, datedText(screen, last.card), backText(screen, last.card));
  if (!asked?.view.asked) return { blocks: [told, t("practice-done"), { buttons: [startPracticeButton(screen)] }] };
  const { view, page } = asked;
  const id = (kind: string) => (value: number) =>
    customId("practice", refArg(tableView), learnt, view.placed.length + 1, kind, value);
  const question = lines(small(t("practice-question", { left })), `### ${cardText(screen, asked.view.asked)}`);
  return { blocks: [told, ...answerBlocks(screen, view, question, page, { gap: id("gap"), page: id("page") })] };
}
