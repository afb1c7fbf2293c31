/** @import { MessageView } from "../../server/contract.ts" */
/** @import { Button, Component, Select } from "../../stand-in/schemas/components.ts" */
import { act } from "../act.js";
import { button, h } from "../dom.js";
import { drawLink } from "./links.js";
import { drawSpans, spoiler } from "./spans.js";

/** @param {Pick<Button, "emoji" | "label">} control */
const caption = ({ emoji, label }) => [emoji?.id ? `:${emoji.name}:` : emoji?.name, label].filter(Boolean).join(" ");

/** @param {HTMLElement} element @param {{ spoiler?: boolean | null }} component */
const covered = (element, component) => (component.spoiler ? spoiler(element) : element);

/** @param {HTMLElement} control @param {string} name @param {object} body */
async function use(control, name, body) {
  if (control.ariaBusy === "true") return;
  control.ariaBusy = "true";
  await act(name, body);
  control.ariaBusy = null;
}

/** @param {Button} component @param {string} messageId */
function drawButton(component, messageId) {
  const { url, style, disabled, custom_id: customId } = component;
  const className = `button style-${style}`;
  if (url && !disabled) return drawLink(url, className, `${caption(component)} ↗`);
  const element = button(className, () => use(element, "click", { messageId, customId }), caption(component));
  element.disabled = Boolean(disabled);
  return element;
}

/** @param {Select} menu @param {string} messageId */
function drawSelect(menu, messageId) {
  const prompt = menu.placeholder || "Make a selection";
  const disabled = Boolean(menu.disabled);
  /** @param {Select["options"][number]} option */
  const label = (option) => [caption(option), option.description].filter(Boolean).join(" — ");
  /** @param {HTMLElement} control @param {string[]} values */
  const send = (control, values) => use(control, "select", { messageId, customId: menu.custom_id, values });
  if ((menu.max_values ?? 1) === 1) {
    const select = h(
      "select",
      { ariaLabel: prompt, disabled },
      h("option", { value: "", disabled: menu.min_values !== 0, selected: true }, prompt),
      ...menu.options.map((o) => h("option", { value: o.value, selected: Boolean(o.default) }, label(o))),
    );
    const initial = select.value;
    select.onchange = async () => {
      await send(select, select.value ? [select.value] : []);
      select.value = initial;
    };
    // On a closed menu an arrow key would choose at once, and so make a move.
    select.onkeydown = (event) => {
      if (!event.key.startsWith("Arrow") || !select.showPicker) return;
      event.preventDefault();
      select.showPicker();
    };
    return select;
  }
  const boxes = menu.options.map((o) => h("input", { type: "checkbox", value: o.value, checked: Boolean(o.default) }));
  const picked = () => boxes.filter((box) => box.checked).map((box) => box.value);
  const done = button("button style-1", () => send(done, picked()), "Done");
  const labels = menu.options.map((option, index) => h("label", { className: "check" }, boxes[index], label(option)));
  return h("details", { className: "menu" }, h("summary", {}, prompt), h("fieldset", { disabled }, ...labels, done));
}

/** @param {{ media: { url: string }, description?: string | null, spoiler?: boolean | null }} item */
function drawPicture(item) {
  const { url } = item.media;
  const alt = item.description ?? "Picture";
  // The page loads nothing from elsewhere, so a remote picture is only a link.
  const content = url.startsWith("/") ? h("img", { src: url, alt }) : `${alt} ↗`;
  return covered(h("a", { className: "picture", href: url, target: "_blank", rel: "noreferrer" }, content), item);
}

/** @param {Component} component @param {MessageView} message @returns {HTMLElement} */
export function drawComponent(component, message) {
  /** @param {string} className @param {Component[]} children */
  const group = (className, children) => h("div", { className }, ...children.map((c) => drawComponent(c, message)));
  switch (component.type) {
    case 1:
      return group("row", component.components);
    case 2:
      return drawButton(component, message.id);
    case 3:
      return drawSelect(component, message.id);
    case 9: {
      const accessory = drawComponent(component.accessory, message);
      return h("div", { className: "section" }, group("stack", component.components), accessory);
    }
    case 10:
      return h("div", { className: "text" }, ...drawSpans(message.texts[component.id ?? 0]));
    case 11:
      return h("div", { className: "thumbnail" }, drawPicture(component));
    case 12:
      return h("div", { className: `gallery of-${component.items.length}` }, ...component.items.map(drawPicture));
    case 13: {
      const name = decodeURIComponent(component.file.url.split("/").at(-1) ?? "");
      return covered(h("a", { className: "file", href: component.file.url, download: name }, `⤓ ${name}`), component);
    }
    case 14:
      return h("hr", { className: `spacing-${component.spacing ?? 1}${component.divider === false ? " blank" : ""}` });
    case 17: {
      const box = group("container stack", component.components);
      const colour = component.accent_color?.toString(16).padStart(6, "0");
      if (colour) box.style.borderLeft = `4px solid #${colour}`;
      return covered(box, component);
    }
  }
}
