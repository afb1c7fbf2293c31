/** @import { OptionView } from "../../server/contract.ts" */
import { h } from "../dom.js";

/** @param {OptionView} option */
function controlFor({ name, input, choices, fileTypes }) {
  if (input === "choice") {
    const rows = choices.map((choice) => h("option", { value: choice.value }, choice.name));
    return h("select", { name }, h("option", { value: "" }, "—"), ...rows);
  }
  if (input === "file") {
    return h("input", { name, type: "file", accept: fileTypes.filter((type) => type.startsWith(".")).join() });
  }
  const control = h("input", { name, inputMode: input === "number" ? "decimal" : "text" });
  if (input === "autocomplete") {
    Object.assign(control, { role: "combobox", ariaAutoComplete: "list", ariaExpanded: "false" });
    control.setAttribute("aria-controls", "suggestions");
  }
  return control;
}

/** A labelled control for one option of a command. @param {OptionView} option */
export function optionField(option) {
  const control = controlFor(option);
  control.required = option.required;
  const title = h("b", {}, option.localName, option.required && h("span", { className: "muted" }, " required"));
  return {
    option,
    control,
    element: h("label", { className: "field" }, title, h("small", {}, option.description), control),
    /** Mirrors what was typed in the line. @param {string} typed */
    show(typed) {
      const plain = typed.replace(/^[@#]/, "").toLowerCase();
      const named = option.choices.find(({ name, value }) => value === typed || name.toLowerCase() === plain);
      if (option.input !== "file") control.value = named?.value ?? typed;
    },
  };
}
