/** @import { CommandView, View } from "../server/contract.ts" */
import { act } from "./act.js";
import { type } from "./composer.js";
import { button, find, h, redraw } from "./dom.js";

/** @type {{ name: string, values?: Record<string, string>, pitch?: string }[]} */
const STARTERS = [
  { name: "chronology" },
  { name: "chronology", values: { mode: "party" }, pitch: "Everyone places every card at the same time" },
  { name: "annodomini" },
  { name: "streak" },
  { name: "quiz live" },
  { name: "rules" },
];
const IN_CHANNEL =
  "You are every player here. Start a game, then tap another name to join it or guess along. Ada manages the server, and Dieter reads German. Nothing leaves this computer.";
const IN_DM = "Nothing yet. What the bot sends to this player alone, such as a hand of cards, arrives here.";

/** @param {CommandView & (typeof STARTERS)[number]} command */
function starter({ name, localName, description, options, values = {}, pitch = description }) {
  const run = () => (options.some((o) => o.required) ? type(`/${name} `) : act("command", { name, values }));
  const typed = [`/${localName}`, ...Object.entries(values).map(([option, value]) => `${option}:${value}`)];
  return button("starter", run, h("b", {}, typed.join(" ")), h("small", {}, pitch));
}

/** Stays until something public is in the channel, so that reading the rules does not remove it. @param {View} view */
export function showWelcome({ messages, commands, channels, channelId }) {
  const section = find("#welcome", HTMLElement);
  const inDm = channels.find(({ id }) => id === channelId)?.kind === "dm";
  const offered = STARTERS.flatMap((wanted) => {
    const command = commands.find(({ name }) => name === wanted.name);
    const takesValues = Object.keys(wanted.values ?? {}).every((key) =>
      command?.options.some(({ name }) => name === key),
    );
    return command && takesValues ? { ...command, ...wanted } : [];
  });
  section.hidden = messages.some(({ isPrivate }) => !isPrivate);
  redraw(section, [inDm, offered], () => [
    h("h3", {}, inDm ? "Direct messages" : "When was that?"),
    h("p", {}, inDm ? IN_DM : IN_CHANNEL),
    h("div", { className: "starters" }, ...offered.map(starter)),
  ]);
}
