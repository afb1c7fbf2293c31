/** @import { CommandView, View } from "../server/contract.ts" */
import { act } from "./act.js";
import { button, find, h, redraw } from "./dom.js";

/** In the order shown. One that the bot has not registered is left out, and each runs without options. */
const STARTERS = ["play", "chronology", "annodomini", "rules"];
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

/** @param {CommandView} command */
function starter({ name, localName, description }) {
  const run = () => act("command", { name, values: {} });
  return button("starter", run, h("b", {}, `/${localName}`), h("small", {}, description));
}

/** Stays until something public is in the channel, so that reading the rules does not remove it. @param {View} view */
export function showWelcome({ messages, commands, channels, channelId }) {
  const section = find("#welcome", HTMLElement);
  const kind = channels.find(({ id }) => id === channelId)?.kind ?? "channel";
  const [title, text] = WELCOMES[kind];
  const offered = STARTERS.flatMap((wanted) => commands.find(({ name }) => name === wanted) ?? []);
  section.hidden = messages.some(({ isPrivate }) => !isPrivate);
  redraw(section, [kind, offered], () => [
    h("h3", {}, title),
    h("p", {}, text),
    h("div", { className: "starters" }, ...offered.map(starter)),
  ]);
}
