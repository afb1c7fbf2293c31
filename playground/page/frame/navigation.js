/** @import { ChannelView, PlayerView, View } from "../../server/contract.ts" */
/** @import { Child } from "../dom.js" */
import { button, find, h, redraw } from "../dom.js";
import { moveTo } from "../session.js";

const MARKS = { channel: "#", thread: "↳", group: "@", dm: "@" };

/** @param {boolean} current @param {number} unread @param {() => void} go @param {Child[]} children */
function tab(current, unread, go, ...children) {
  const badge =
    unread > 0 && h("span", { className: "badge" }, String(unread), h("span", { className: "unseen" }, " unread"));
  const element = button("tab", go, ...children, badge);
  element.ariaCurrent = String(current);
  return element;
}

/** @param {PlayerView} player @param {number} index @param {string} currentId */
function playerTab({ id, name, locale, manages, dmsClosed, alerts }, index, currentId) {
  const face = h("span", { className: "avatar", ariaHidden: "true" }, [...name][0]);
  face.style.background = `hsl(${(index * 137 + 340) % 360} 55% 36%)`;
  const notes = [manages && "manager", !locale.startsWith("en") && locale, dmsClosed && "DMs closed"].filter(Boolean);
  const label = [h("span", { className: "name" }, name), h("small", {}, notes.join(" · "))];
  return tab(id === currentId, alerts, () => moveTo({ playerId: id }), face, ...label);
}

/** @param {ChannelView} channel @param {string} currentId */
function channelTab({ id, name, kind, unread }, currentId) {
  const mark = h("span", { className: "mark", ariaHidden: "true" }, MARKS[kind]);
  const label = h("span", { className: "name" }, kind === "dm" ? "DMs" : name);
  const element = tab(id === currentId, unread, () => moveTo({ channelId: id }), mark, label);
  element.classList.add(kind);
  return element;
}

/** @param {View} view */
export function showNavigation({ players, channels, playerId, channelId }) {
  redraw(find("#players", HTMLElement), [players, playerId], () => players.map((p, i) => playerTab(p, i, playerId)));
  redraw(find("#channels", HTMLElement), [channels, channelId], () => channels.map((c) => channelTab(c, channelId)));
  const here = channels.find(({ id }) => id === channelId);
  const me = players.find(({ id }) => id === playerId);
  const name = here?.kind === "group" ? here.name : `# ${here?.name}`;
  const place = here?.kind === "dm" ? `Direct messages of ${me?.name}` : `${name}, as ${me?.name} sees it`;
  find("#place", HTMLElement).textContent = place;
}
