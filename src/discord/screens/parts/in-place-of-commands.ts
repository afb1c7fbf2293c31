import { isPrivateChat } from "../../../tables/chat.ts";
import { peopleAt } from "../../../tables/table.ts";
import { customId } from "../../custom-id.ts";
import type { Block, Button, Message } from "../../messages/message.ts";
import { bold } from "../../messages/text.ts";
import type { ScreenContext } from "../screen-context.ts";

/* In a private chat only those who have installed the app have its commands. These controls stand in for them. */

/** Opens `/me`, with the time zone, the statistics, export and erasure. */
export const ownSettingsButton = ({ t, tableView }: ScreenContext): Button | false =>
  isPrivateChat(tableView) && { label: t("button-own-settings"), id: customId("me", "show") };

export function kickMenu(screen: ScreenContext): Block {
  const { t, tableView } = screen;
  const options = peopleAt(tableView)
    .filter((person) => person !== tableView.host)
    .map((person) => ({ label: screen.personName(person), value: String(person) }));
  return isPrivateChat(tableView) && { menu: { id: screen.tableId("ask-kick"), placeholder: t("kick-pick"), options } };
}

export function kickQuestion(screen: ScreenContext, person: number): Message {
  const { t, tableView } = screen;
  const buttons: (Button | false)[] = [
    { label: t("button-kick"), id: screen.tableId("kick", person, 0), style: "danger" },
    tableView.hasBegun && { label: t("button-kick-to-computer"), id: screen.tableId("kick", person, 1) },
  ];
  return { blocks: [t("kick-question", { name: bold(screen.personName(person)) }), { buttons }] };
}
