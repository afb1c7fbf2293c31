import { find, h } from "../dom.js";

/** @typedef {{ title: string, hint?: string, pick: () => void }} Suggestion */

const list = find("#suggestions", HTMLElement);
/** @type {Suggestion[]} */
let items = [];
/** @type {HTMLElement | undefined} */
let owner;
let active = -1;

/** @param {number} index */
function highlight(index) {
  active = index;
  [...list.children].forEach((row, position) => {
    row.ariaSelected = String(position === index);
  });
  list.children[index]?.scrollIntoView({ block: "nearest" });
  if (index < 0) owner?.removeAttribute("aria-activedescendant");
  else owner?.setAttribute("aria-activedescendant", `suggestion-${index}`);
}

/** Offers a list for an input; with none, closes it. @param {Suggestion[]} offered @param {HTMLElement} [input] */
export function suggest(offered = [], input = undefined) {
  highlight(-1);
  owner?.setAttribute("aria-expanded", "false");
  items = offered;
  owner = input;
  owner?.setAttribute("aria-expanded", String(items.length > 0));
  list.hidden = items.length === 0;
  list.replaceChildren(
    ...items.map(({ title, hint, pick }, index) =>
      h("div", { id: `suggestion-${index}`, role: "option", onclick: pick }, h("b", {}, title), h("small", {}, hint)),
    ),
  );
}

/** @param {KeyboardEvent} event @param {boolean} enterPicksFirst */
export function steerSuggestions(event, enterPicksFirst) {
  if (items.length === 0 || event.target !== owner) return;
  const first = enterPicksFirst ? items[0] : undefined;
  const chosen = items[active] ?? first;
  if (event.key === "ArrowDown") highlight((active + 1) % items.length);
  else if (event.key === "ArrowUp") highlight((active <= 0 ? items.length : active) - 1);
  else if (event.key === "Escape") suggest();
  else if (chosen && (event.key === "Enter" || (event.key === "Tab" && !event.shiftKey))) chosen.pick();
  else return;
  event.preventDefault();
}

// The input keeps the focus while the list is used.
list.addEventListener("mousedown", (event) => event.preventDefault());
