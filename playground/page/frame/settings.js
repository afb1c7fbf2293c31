/** @import { PlayerView, View } from "../../server/contract.ts" */
import { button, find, h } from "../dom.js";
import { moveTo, post, reasonOf, refresh } from "../session.js";

const dialog = find("#settings", HTMLDialogElement);
const languages = new Intl.DisplayNames("en", { type: "language", languageDisplay: "standard" });

/** @param {PlayerView} player @param {string[]} locales @param {(error: unknown) => void} fail */
function playerRow({ id, name, locale, dmsClosed }, locales, fail) {
  const onchange = () =>
    post("set-player", { playerId: id, locale: language.value, dmsClosed: closed.checked }).then(refresh, fail);
  const options = locales
    .map((value) => h("option", { value, selected: value === locale }, languages.of(value)))
    .sort((a, b) => a.text.localeCompare(b.text));
  const language = h("select", { ariaLabel: `Language of ${name}`, onchange }, ...options);
  const closed = h("input", { type: "checkbox", ariaLabel: `DMs closed for ${name}`, checked: dmsClosed, onchange });
  const closedLabel = h("label", { className: "check" }, closed, "DMs closed");
  return h("div", { className: "player" }, h("b", {}, name), language, closedLabel);
}

/** @param {View} view */
export function openSettings({ players, locales }) {
  const failure = h("p", { className: "failure", role: "alert" });
  /** @param {unknown} error */
  const fail = (error) => {
    failure.textContent = reasonOf(error);
  };
  const name = h("input", {
    ariaLabel: "Name of a new player",
    placeholder: "New player",
    required: true,
    maxLength: 32,
  });
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    post("add-player", { name: name.value }).then(({ playerId }) => {
      dialog.close();
      moveTo({ playerId });
    }, fail);
  };
  const close = button("button style-2", () => dialog.close(), "Close");
  dialog.replaceChildren(
    h(
      "div",
      { className: "stack" },
      h("h2", { id: "settings-title" }, "Players"),
      ...players.map((player) => playerRow(player, locales, fail)),
      h("form", { className: "add", onsubmit }, name, h("button", { className: "button style-1" }, "Add")),
      failure,
      h("div", { className: "row end" }, close),
    ),
  );
  dialog.showModal();
}
