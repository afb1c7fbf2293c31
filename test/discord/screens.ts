import { expect } from "vitest";
import { games } from "../../commands/index.ts";
import { buttonsOf, selectsOf, textOf } from "../../playground/stand-in/index.ts";
import { checkMessage, messageBody } from "../../playground/stand-in/schemas/message.ts";
import { parseCustomId } from "../../src/discord/custom-id.ts";
import { isDrawing } from "../../src/discord/messages/message.ts";
import { asPlain, render } from "../../src/discord/messages/render.ts";
import { refusalText } from "../../src/discord/reply.ts";
import { endQuestion, moreMessage, privateScreenMessage, turnOverMessage } from "../../src/discord/screens/private.ts";
import { hasRecap } from "../../src/discord/screens/recap.ts";
import { ScreenContext } from "../../src/discord/screens/screen-context.ts";
import { screensOf } from "../../src/discord/screens/screens.ts";
import { messageFor } from "../../src/discord/screens/table-messages.ts";
import { refuse } from "../../src/engine/rules.ts";
import { translator } from "../../src/locales/translator.ts";
import { tableViewOf } from "../../src/tables/table-view.ts";

const PAINTED = { extension: "png", data: new Uint8Array(1) };

const partsOf = (components) =>
  components.flatMap((part) => [part, ...partsOf([...(part.components ?? []), ...[part.accessory ?? []].flat()])]);

/** As `expect` would, which is too slow for the tens of thousands of messages that are checked. */
function ensure(holds, what, found) {
  if (!holds) expect.fail(`${what}: ${JSON.stringify(found)}`);
}

function accepted({ body, files }) {
  const sent = { content: "", embeds: [], ...messageBody.parse(body), attachments: files };
  checkMessage(sent);
  return sent;
}

/** Labels are counted as text, and nothing may have been cut by `render`. */
function sentAs(message, painted?) {
  const rendered = render(message, painted);
  const parts = partsOf(rendered.body.components);
  ensure(parts.length <= 40, "components", parts.length);
  const sent = accepted(rendered);
  const plain = message.alert && message.mayBePlain && asPlain(message)?.(painted);
  if (plain) accepted(plain);
  const shown = parts.flatMap(({ content }) => content ?? []);
  const labels = parts.flatMap(({ label }) => label ?? []);
  const { length } = [...shown, ...labels].join("");
  ensure(length <= 4000, "characters", length);
  // Texts that follow each other may have been joined, each on its own lines.
  const all = `\n${shown.join("\n")}\n`;
  const texts = message.blocks.map((block) => block?.text ?? block).filter((text) => text && typeof text === "string");
  for (const text of texts) ensure(all.includes(`\n${text}\n`), "cut text", text);
  for (const label of labels) ensure(/\p{L}{2}/u.test(label), "label without a word", label);
  ensure(new Set(labels).size === labels.length, "unique labels", labels);
  return sent;
}

/** Renders a message with its picture and without, and fails unless Discord takes both. */
function check(message) {
  if (message.blocks.some(isDrawing)) sentAs(message);
  return sentAs(message, PAINTED);
}

/** Checks a message, and gives what can be read and pressed in it. */
export function fitted(message) {
  const drawing = message.blocks.find(isDrawing)?.drawing;
  const sent = check(message);
  const ids = [
    ...buttonsOf(sent).flatMap(({ custom_id, disabled }) => (disabled ? [] : (custom_id ?? []))),
    ...selectsOf(sent).flatMap(({ custom_id, options }) => options.map(({ value }) => `${custom_id}:${value}`)),
  ];
  return { text: textOf(sent), ids: ids.map(parseCustomId), drawing };
}

/** The table as it would be shown to people who all read this language. */
export async function sceneIn(loaded, language) {
  const tableView = await tableViewOf(loaded);
  return { ...tableView, language, people: tableView.people.map((person) => ({ ...person, language })) };
}

export const screenOf = (tableView, person) => new ScreenContext(translator(tableView.language), tableView, { person });

/** Every message that the table can send as it stands, by name. The channel's comes last. */
function* messagesOf(tableView) {
  const screens = screensOf(games, tableView);
  const sent = (spec) => [Object.values(spec).join(" "), messageFor(screens, tableView, spec)];
  const person = Math.max(
    0,
    tableView.people.findIndex(({ seat }) => seat === tableView.decision?.waitsFor[0]),
  );
  const readers = { player: person, other: (person + 1) % tableView.people.length, onlooker: undefined };
  for (const [name, reader] of Object.entries(readers)) {
    const screen = screenOf(tableView, reader);
    if (tableView.stage !== "over") yield [`${name}'s More`, moreMessage(screens, screen, true)];
    if (!tableView.hasBegun) continue;
    const note = refusalText(screen.t, refuse("stale"));
    yield [`${name}'s DM with a note`, privateScreenMessage(screens, screen, { note })];
    yield [`${name}'s screen with a note`, privateScreenMessage(screens, screen, { note, isInChannel: true })];
  }
  if (!tableView.hasBegun) return yield sent({ kind: "board" });
  yield ["turn over", turnOverMessage(screens, screenOf(tableView, person), 0)];
  yield ["question before the end", endQuestion(screenOf(tableView, person))];
  yield sent({ kind: "hand", person });
  if (hasRecap(screens, tableView, 0)) yield sent({ kind: "recap", from: 0 });
  if (tableView.decision) yield sent({ kind: "warning" });
  for (const byDm of tableView.decision ? [true, false] : [])
    yield sent({ kind: "notice", person, notice: "reminder", byDm });
  yield sent({ kind: "board", ping: true });
}

/** Checks every message that the table can send as it stands, and gives the channel's. A failure names them all. */
export function checkAll(tableView) {
  const faults = [];
  const messages = [...messagesOf(tableView)];
  let board: ReturnType<typeof fitted>;
  for (const [name, message] of messages) {
    try {
      if (message === messages.at(-1)[1]) board = fitted(message);
      else check(message);
    } catch (error) {
      faults.push(`${tableView.language}, ${name}: ${error.message}`);
    }
  }
  if (faults.length > 0) expect.fail(faults.join("\n"));
  return board;
}

/** Every private screen that a person can click their way to, among those that `follows` allows. */
export function crawl(tableView, person, follows = (_focus) => true, isInChannel = false) {
  const context = screenOf(tableView, person);
  const found = new Map([["", undefined]]);
  for (const key of found.keys()) {
    const screen = fitted(
      privateScreenMessage(screensOf(games, tableView), context, { focus: key ? key.split(":") : [], isInChannel }),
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
