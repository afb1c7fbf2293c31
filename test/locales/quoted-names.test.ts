import { expect, test } from "vitest";
import { commands } from "../../commands/index.ts";
import { LANGUAGES } from "../../src/engine/cards.ts";
import { messageSource, translator } from "../../src/locales/translator.ts";

const captures = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

/** Each message as it is written, by its id. */
const messagesOf = (source) =>
  Object.fromEntries([...source.matchAll(/^([\w-]+) =(.*(?:\n .*)*)/gm)].map(([, id, text]) => [id, text]));

const english = messagesOf(messageSource("en"));
const definitions = commands.map(({ definition }) => definition.toJSON());
const idsOf = (pattern) => Object.keys(english).filter((id) => pattern.test(id));
const BUTTONS = idsOf(/^(\w+-)?button-|^\w+-(seat|go-on|secure|doubt|again|switch|(confirm-)?challenge)$/).filter(
  (id) => !english[id].includes("{"),
);
const OPTIONS = idsOf(/^cmd-.+-/);

/** Whether a line such as `quiz live decks:x` could be typed in this language. */
function exists(line, language) {
  let level = definitions;
  for (const word of line
    .replace(/\{.*?\}/g, "")
    .trim()
    .split(/ +/)) {
    const [name] = word.split(":");
    const found = level.find((known) => (known.name_localizations?.[language] ?? known.name) === name);
    if (!found) return false;
    level = found.options ?? (level === definitions ? [] : level);
  }
  return true;
}

const unknownCommands = (source, language) =>
  captures(source, /`\/([^`]+)`/g).filter((line) => !exists(line, language));

/** Where English quotes a button or an option, a translation quotes that one by its own name. */
function misquoted(source, language) {
  const [en, t, messages] = [translator("en"), translator(language), messagesOf(source)];
  const kinds = [
    { pattern: /\*\*([^*\n]+)\*\*/g, keys: BUTTONS },
    { pattern: /`([^`]+)`/g, keys: OPTIONS.map((id) => `${id}.name`) },
  ];
  return Object.entries(english).flatMap(([id, text]) =>
    kinds.flatMap(({ pattern, keys }) =>
      captures(text, pattern).flatMap((quoted) => {
        const names = keys.filter((key) => en(key) === quoted).map((key) => t(key));
        const isRight = names.length === 0 || captures(messages[id], pattern).some((name) => names.includes(name));
        return isRight ? [] : `${id}: ${quoted}`;
      }),
    ),
  );
}

test.each(LANGUAGES)("%s quotes only commands, options and buttons that it has", (language) => {
  expect(unknownCommands(messageSource(language), language)).toEqual([]);
  expect(misquoted(messageSource(language), language)).toEqual([]);
});

test("what English says to press is a button", () => {
  const labels = BUTTONS.map((id) => translator("en")(id));
  const pressed = captures(messageSource("en"), /\bpress(?:es)? \*\*([^*]+)\*\*/gi);
  expect(pressed).toContain("Join");
  expect(pressed.filter((label) => !labels.includes(label))).toEqual([]);
});

test("an English name left in a translation is noticed", () => {
  const source = messageSource("de").replace("`/quiz offen`", "`/quiz open`").replace("`wann`", "`when`");
  expect(unknownCommands(source, "de")).toEqual(["quiz open"]);
  expect(misquoted(source.replace("**Starten**", "**Start**"), "de")).toEqual([
    "schedule-none: when",
    "refused-not-started: Start",
  ]);
});

test("the English words that players are promised stay as they are", () => {
  const promised = {
    "button-join": "Join",
    "button-start": "Start",
    "button-rematch": "Rematch",
    "button-go-on": "Go on",
    "chronology-secure": "Secure",
    "annodomini-seat": "My hand",
    "annodomini-challenge": "Challenge",
    "annodomini-confirm-challenge": "Confirm challenge",
  };
  expect(Object.keys(promised).map((id) => translator("en")(id))).toEqual(Object.values(promised));
});
