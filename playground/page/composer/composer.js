/** @import { Choice, CommandView, View } from "../../server/contract.ts" */
import { act } from "../act.js";
import { button, find, h } from "../dom.js";
import { encodeFile, post, tell } from "../session.js";
import { parseLine, printLine } from "./line.js";
import { optionField } from "./option-fields.js";
import { steerSuggestions, suggest } from "./suggestions.js";

const form = find("#composer", HTMLFormElement);
const line = find("#line", HTMLInputElement);
const panel = find("#options", HTMLElement);

/** @type {CommandView[]} */
let commands = [];
/** @type {ReturnType<typeof optionField>[]} */
let fields = [];
let draft = parseLine("", commands);
/** Counts edits, so that suggestions which come late are dropped. */
let edits = 0;

const filledValues = () => Object.fromEntries([...draft.values].filter(([, value]) => value));

function closeSuggestions() {
  edits++;
  suggest();
}

/** @param {string} name @param {string} value */
function setValue(name, value) {
  draft.values.set(name, value);
  draft.stray = "";
  if (draft.command) line.value = printLine(draft.command, draft.values);
}

/** @param {string | undefined} focused @param {HTMLElement} input */
async function suggestValues(focused, input) {
  const edit = ++edits;
  const field = fields.find(({ option }) => option.name === focused);
  if (!field || !draft.command) return suggest();
  const { option } = field;
  const typed = draft.values.get(option.name)?.toLowerCase() ?? "";
  /** @type {Choice[]} */
  let choices = input === line ? option.choices.filter(({ name }) => name.toLowerCase().includes(typed)) : [];
  if (option.input === "autocomplete") {
    // Another option may be half typed and so invalid; that is reported on sending.
    const body = { name: draft.command.name, values: filledValues(), focused };
    choices = (await post("autocomplete", body).catch(() => undefined))?.choices ?? [];
  }
  /** @param {string} value */
  const pick = (value) => () => {
    setValue(option.name, value);
    field.show(value);
    closeSuggestions();
  };
  const offered = choices.map(({ name, value }) => ({ title: name, pick: pick(value) }));
  if (edit === edits) suggest(offered, input);
}

function showOptions() {
  const { command } = draft;
  fields = command?.options.map(optionField) ?? [];
  panel.hidden = !command;
  if (!command) return panel.replaceChildren();
  for (const { option, control } of fields) {
    if (option.input === "file") continue;
    control.onfocus = () => suggestValues(option.name, control);
    control.oninput = () => {
      setValue(option.name, control.value);
      void suggestValues(option.name, control);
    };
  }
  const cancel = button("plain", () => type(""), "✕");
  cancel.ariaLabel = "Cancel the command";
  const heading = h("p", {}, h("b", {}, `/${command.localName} `), h("small", {}, command.description));
  panel.replaceChildren(h("div", { className: "heading" }, heading, cancel), ...fields.map(({ element }) => element));
}

function readLine() {
  const before = draft.command?.name;
  draft = parseLine(line.value, commands);
  if (draft.command?.name !== before) showOptions();
  for (const { option, show } of fields) show(draft.values.get(option.name) ?? "");
  if (draft.command) return void suggestValues(draft.last, line);
  closeSuggestions();
  if (!line.value) return;
  const typed = line.value.replace(/^\//, "").trim().toLowerCase();
  const matches = commands
    .filter(({ name, localName }) => localName.includes(typed) || name.includes(typed))
    .sort((a, b) => Number(b.localName.startsWith(typed)) - Number(a.localName.startsWith(typed)));
  suggest(
    matches.map(({ localName: name, description }) => ({
      title: `/${name}`,
      hint: description,
      pick: () => type(`/${name} `),
    })),
    line,
  );
}

/** Puts text in the line as if it had been typed. @param {string} text */
function type(text) {
  line.value = text;
  line.focus();
  readLine();
}

/** @param {CommandView} command */
async function commandBody({ name }) {
  /** @type {Record<string, unknown>} */
  const values = filledValues();
  for (const { option, control } of fields) {
    const file = "files" in control ? control.files?.[0] : undefined;
    if (file) values[option.name] = await encodeFile(file);
  }
  return { name, values };
}

let sending = false;

async function send() {
  const { command, stray } = draft;
  const sent = line.value;
  if (sending) return;
  if (!command) return tell("This player has no such command here. Type / to see those they have.");
  if (stray) {
    const names = command.options.map(({ localName }) => `${localName}:…`).join(", ") || "no options";
    return tell(`"${stray}" is not an option. /${command.localName} takes ${names}`);
  }
  closeSuggestions();
  sending = true;
  const acknowledged = await act("command", commandBody(command));
  sending = false;
  if (!acknowledged || line.value !== sent) return;
  line.value = "";
  readLine();
  find("#scroller", HTMLElement).scrollTop = 0;
}

/** @param {View} view */
export function updateComposer(view) {
  line.placeholder = `Type / as ${view.players.find(({ id }) => id === view.playerId)?.name}`;
  if (JSON.stringify(view.commands) === JSON.stringify(commands)) return;
  commands = view.commands;
  draft = parseLine("", commands);
  showOptions();
  readLine();
}

line.addEventListener("input", () => {
  tell("");
  readLine();
});
form.addEventListener("keydown", (event) => steerSuggestions(event, !draft.command));
form.addEventListener("focusout", closeSuggestions);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  void send();
});
find("#slash", HTMLElement).addEventListener("click", () => type("/"));
addEventListener("command", (event) => event instanceof CustomEvent && type(`/${event.detail} `));
