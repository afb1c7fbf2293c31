/** @import { MessageView, View } from "../../server/contract.ts" */

import { button, find, h, redraw } from "../dom.js";
import { refresh } from "../session.js";
import { drawComponent } from "./components.js";
import { drawTime } from "./spans.js";

const scroller = find("#scroller", HTMLElement);
const list = find("#messages", HTMLElement);
/** As in Discord, dismissing hides a private message without telling the bot. */
const dismissed = new Set();
let shownSeat = "";

/** @param {MessageView} message */
function drawMessage(message) {
  const { usedCommand: used } = message;
  const dismiss = () => {
    dismissed.add(message.id);
    list.focus();
    void refresh();
  };
  return [
    used && h("p", { className: "used" }, `${used.player} used `, h("span", { className: "mention" }, `/${used.name}`)),
    h("span", { className: "avatar", ariaHidden: "true" }, "W"),
    h(
      "p",
      { className: "author" },
      h("b", {}, "Whenabouts"),
      h("span", { className: "tag" }, "APP"),
      drawTime(message.createdAt / 1000, "t"),
      message.edited && h("span", {}, "(edited)"),
    ),
    h(
      "div",
      { className: "stack body" },
      message.loading && h("p", { className: "muted" }, "Whenabouts is thinking…"),
      ...message.components.map((component) => drawComponent(component, message)),
      message.isPrivate &&
        h("p", { className: "muted" }, "Only you can see this · ", button("link", dismiss, "Dismiss message")),
    ),
  ];
}

/** Touches only the messages that changed, so that focus and open menus survive. @param {View} view */
export function showMessages({ messages, players, playerId, channelId }) {
  list.lang = players.find(({ id }) => id === playerId)?.locale ?? "en-US";
  const seat = [playerId, channelId, list.lang].join();
  if (seat !== shownSeat) {
    list.replaceChildren();
    scroller.scrollTop = 0;
  }
  shownSeat = seat;
  const shown = messages.filter(({ id }) => !dismissed.has(id));
  for (const article of [...list.children]) {
    if (!shown.some(({ id }) => article.id === `message-${id}`)) article.remove();
  }
  shown.forEach((message, index) => {
    const id = `message-${message.id}`;
    // The answer to a click on a tall board must not arrive out of sight.
    if (message.isPrivate && !document.getElementById(id)) scroller.scrollTop = 0;
    const article =
      document.getElementById(id) ?? list.insertBefore(h("article", { id }), list.children[index] ?? null);
    article.classList.toggle("private", message.isPrivate);
    article.classList.toggle("mentions-me", message.mentionsMe);
    redraw(article, message, () => drawMessage(message));
  });
}
