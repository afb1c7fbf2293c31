import { expect } from "vitest";
import { games } from "../../commands/index.ts";
import { buttonsOf, selectsOf, textOf } from "../../playground/stand-in/index.ts";
import { checkMessage, messageBody } from "../../playground/stand-in/schemas/message.ts";
import { parseCustomId } from "../../src/discord/custom-id.ts";
import { isDrawing } from "../../src/discord/messages/message.ts";
import { asPlain, render } from "../../src/discord/messages/render.ts";
import { refusalText } from "../../src/discord/reply.ts";
import { moreMessage, privateScreenMessage } from "../../src/discord/screens/private.ts";
import { ScreenContext } from "../../src/discord/screens/screen-context.ts";
import { screensOf } from "../../src/discord/screens/screens.ts";
import { messageFor } from "../../src/discord/screens/table-messages.ts";
import { refuse } from "../../src/engine/rules.ts";
import { translator } from "../../src/locales/translator.ts";
import { tableViewOf } from "../../src/tables/table-view.ts";

const PAINTED = { extension: "png", data: new Uint8Array(1) };

/** Renders a message, and fails unless Discord takes it, with labels counted as text and nothing cut by `render`. */
export function fitted(message) {
  const { body, files } = render(message, PAINTED);
  const sent = { content: "", embeds: [], ...messageBody.parse(body), attachments: files };
  checkMessage(sent);
  const plain = message.alert && message.mayBePlain && asPlain(message)?.(PAINTED);
  if (plain) checkMessage({ embeds: [], ...messageBody.parse(plain.body), attachments: plain.files });
  const shown = (body.components[0].type === 17 ? body.components[0] : body).components.flatMap((c) => c.content ?? []);
  const labels = buttonsOf(sent).map(({ label }) => label);
  expect([...shown, ...labels].join("").length).toBeLessThanOrEqual(4000);
  expect(message.blocks.filter((block) => block && typeof block === "string" && !shown.includes(block))).toEqual([]);
  expect(labels.filter((label) => !/\p{L}{2}/u.test(label))).toEqual([]);
  expect(new Set(labels).size).toBe(labels.length);
  const ids = [
    ...buttonsOf(sent).flatMap(({ custom_id, disabled }) => (disabled ? [] : (custom_id ?? []))),
    ...selectsOf(sent).flatMap(({ custom_id, options }) => options.map(({ value }) => `${custom_id}:${value}`)),
  ];
  return { text: textOf(sent), ids: ids.map(parseCustomId), drawing: message.blocks.find(isDrawing)?.drawing };
}

/** The table as it would be shown to people who all read this language. */
export async function sceneIn(loaded, language) {
  const tableView = await tableViewOf(loaded);
  return { ...tableView, language, people: tableView.people.map((person) => ({ ...person, language })) };
}

export const screenOf = (tableView, person) => new ScreenContext(translator(tableView.language), tableView, { person });

/** Checks every message that the table can send as it stands, and gives the channel's. */
export function checkAll(tableView) {
  const screens = screensOf(games, tableView);
  const shown = (show) => fitted(messageFor(screens, tableView, show));
  const person = Math.max(
    0,
    tableView.people.findIndex(({ seat }) => seat === tableView.decision?.waitsFor[0]),
  );
  const frames = [person, (person + 1) % tableView.people.length, undefined].map((reader) =>
    screenOf(tableView, reader),
  );
  if (tableView.stage !== "over") for (const screen of frames) fitted(moreMessage(screens, screen, true));
  if (!tableView.hasBegun) return shown({ kind: "board" });
  for (const screen of frames)
    fitted(privateScreenMessage(screens, screen, { note: refusalText(screen.t, refuse("stale")) }));
  shown({ kind: "hand", person });
  if (tableView.news.length > 0) shown({ kind: "recap", from: 0 });
  if (tableView.decision) shown({ kind: "warning" });
  for (const byDm of tableView.decision ? [true, false] : [])
    shown({ kind: "notice", person, notice: "reminder", byDm });
  return shown({ kind: "board", ping: true });
}

/** Every private screen that a person can click their way to, among those that `follows` allows. */
export function crawl(tableView, person, follows = (_focus) => true) {
  const context = screenOf(tableView, person);
  const found = new Map([["", undefined]]);
  for (const key of found.keys()) {
    const screen = fitted(
      privateScreenMessage(screensOf(games, tableView), context, { focus: key ? key.split(":") : [] }),
    );
    found.set(key, screen);
    for (const { handler, args } of screen.ids) {
      const focus = args.slice(2);
      if (handler === "look" && follows(focus) && !found.has(focus.join(":"))) found.set(focus.join(":"), undefined);
    }
  }
  const screens = [...found.values()];
  return {
    text: screens.map(({ text }) => text).join("\n"),
    offers: new Set(
      screens.flatMap(({ ids }) => ids.map(({ handler, args }) => [handler, ...args.slice(2)].join(" "))),
    ),
    drawings: screens.flatMap(({ drawing }) => drawing ?? []),
  };
}
