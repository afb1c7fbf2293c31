/** @import { View } from "../../server/contract.ts" */
import { find, h } from "../dom.js";

const SHOWN_MS = 5000;

const banner = find("#notification", HTMLElement);
const seen = new Set();
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;
let shownTo = "";

/** Shows a player's newest notification once, as their phone would. @param {View} view */
export function showNotification({ notification, playerId }) {
  if (playerId !== shownTo) banner.hidden = true;
  const key = `${playerId} ${notification?.id}`;
  if (!notification || seen.has(key)) return;
  seen.add(key);
  shownTo = playerId;
  banner.replaceChildren(
    h("b", {}, `Phone notification · ${notification.place}`),
    h("p", {}, notification.text || "(no text)"),
  );
  banner.hidden = false;
  clearTimeout(timer);
  timer = setTimeout(() => {
    banner.hidden = true;
  }, SHOWN_MS);
}
