/** @import { CommandView, View } from "../server/contract.ts" */
import { act } from "./act.js";
import { type } from "./composer.js";
import { button, find, h, redraw } from "./dom.js";

/** @type {{ name: string, values?: Record<string, string>, pitch?: string, where?: "server" | "private" }[]} */
const STARTERS = [
  { name: "chronology" },
  { name: "chronology", values: { mode: "party" }, pitch: "Everyone places every card at the same time" },
  { name: "annodomini" },
  { name: "streak" },
  { name: "quiz live", where: "server" },
  { name: "daily", where: "private" },
  { name: "rules" },
];
const IN_CHANNEL = [
  "When was that?",
  "You are every player here. Start a game, then tap another name to join it or guess along. Ada manages the server, and Dieter reads German. Nothing leaves this computer.",
];
const WELCOMES = {
  channel: IN_CHANNEL,
  thread: IN_CHANNEL,
  group: ["A group DM", "Only Ada has installed the app, so she opens the game. The others play by its buttons."],
  dm: ["Direct messages", "A hand of cards arrives here. You can also play alone, or against computers."],
};

/** @param {CommandView & (typeof STARTERS)[number]} command */
function starter({ name, localName, description, options, values = {}, pitch = description }) {
  const run = () => (options.some((o) => o.required) ? type(`/${name} `) : act("command", { name, values }));
  const typed = [`/${localName}`, ...Object.entries(values).map(([option, value]) => `${option}:${value}`)];
  return button("starter", run, h("b", {}, typed.join(" ")), h("small", {}, pitch));
}

/** Stays until something public is in the channel, so that reading the rules does not remove it. @param {View} view */
export function showWelcome({ messages, commands, channels, channelId }) {
  const section = find("#welcome", HTMLElement);
  const kind = channels.find(({ id }) => id === channelId)?.kind ?? "channel";
  const here = kind === "group" || kind === "dm" ? "private" : "server";
  const [title, text] = WELCOMES[kind];
  const offered = STARTERS.filter(({ where = here }) => where === here).flatMap((wanted) => {
    const command = commands.find(({ name }) => name === wanted.name);
    const takesValues = Object.keys(wanted.values ?? {}).every((key) =>
      command?.options.some(({ name }) => name === key),
    );
    return command && takesValues ? { ...command, ...wanted } : [];
  });
  section.hidden = messages.some(({ isPrivate }) => !isPrivate);
  redraw(section, [kind, offered], () => [
    h("h3", {}, title),
    h("p", {}, text),
    h("div", { className: "starters" }, ...offered.map(starter)),
  ]);
}
