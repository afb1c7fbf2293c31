/** @import { View } from "../server/contract.ts" */
import { updateComposer } from "./composer/composer.js";
import { find, h, redraw } from "./dom.js";
import { showNavigation } from "./frame/navigation.js";
import { showNotification } from "./frame/notification.js";
import { openSettings } from "./frame/settings.js";
import { showMessages } from "./messages/messages.js";
import { updateCountdowns } from "./messages/spans.js";
import { onView, refresh } from "./session.js";
import { showWelcome } from "./welcome.js";

const status = find("#status", HTMLElement);

/** @param {View} view */
function showHealth({ online, refusals: { count, newest } }) {
  status.textContent = online ? "" : "Waiting for the bot to log in…";
  find("#refusals", HTMLElement).hidden = count === 0;
  find("#refusals summary", HTMLElement).textContent = `Discord would have refused ${count} of the bot's requests`;
  redraw(find("#refusals ol", HTMLElement), newest, () => newest.map((refusal) => h("li", {}, refusal)));
}

onView((view) => {
  for (const show of [showHealth, showNavigation, showWelcome, showMessages, showNotification, updateComposer])
    show(view);
  find("#open-settings", HTMLElement).onclick = () => openSettings(view);
});

const root = document.documentElement;
const systemTheme = matchMedia("(prefers-color-scheme: light)").matches ? "light" : "dark";
root.dataset.theme = localStorage.getItem("theme") ?? systemTheme;
find("#theme", HTMLElement).onclick = () => {
  root.dataset.theme = root.dataset.theme === "dark" ? "light" : "dark";
  localStorage.setItem("theme", root.dataset.theme);
};

/** @type {EventSource | undefined} */
let events;
// A browser opens six connections to one address at most, so a hidden tab gives its own back.
function followChanges() {
  events?.close();
  if (document.hidden) return;
  events = new EventSource("/events");
  events.onmessage = refresh;
  events.onerror = () => {
    status.textContent = "The playground has stopped. This page comes back when it runs again.";
  };
}
document.addEventListener("visibilitychange", followChanges);
followChanges();
setInterval(updateCountdowns, 1000);
