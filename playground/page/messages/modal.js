/** @import { OpenModal } from "../../server/contract.ts" */
/** @import { ModalField } from "../../stand-in/schemas/components.ts" */
import { button, find, h } from "../dom.js";
import { encodeFile, post, reasonOf } from "../session.js";
import { drawSpans } from "./spans.js";

const dialog = find("#modal", HTMLDialogElement);

/** @param {ModalField} field @returns {{ control: HTMLElement, read: () => unknown }} */
function drawField(field) {
  if (field.type === 23) {
    const control = h("input", { type: "checkbox", checked: Boolean(field.default) });
    return { control, read: () => control.checked };
  }
  const required = field.required !== false;
  if (field.type === 4) {
    const control = h(field.style === 2 ? "textarea" : "input", {
      required,
      value: field.value ?? "",
      placeholder: field.placeholder ?? "",
      minLength: field.min_length ?? 0,
      maxLength: field.max_length ?? 4000,
    });
    return { control, read: () => control.value };
  }
  if (field.type === 19) {
    const accept = field.file_types?.filter((type) => type.startsWith(".")).join();
    const control = h("input", { type: "file", required, accept, multiple: (field.max_values ?? 1) > 1 });
    return { control, read: () => Promise.all([...(control.files ?? [])].map(encodeFile)) };
  }
  const single = field.type === 21 || (field.type === 3 && (field.max_values ?? 1) === 1);
  const kind = { type: single ? "radio" : "checkbox", name: field.custom_id, required: single && required };
  const boxes = field.options.map((o) => h("input", { ...kind, value: o.value, checked: Boolean(o.default) }));
  const labels = field.options.map(({ label, description }, index) =>
    h("label", { className: "check" }, boxes[index], label, description && h("small", {}, description)),
  );
  return { control: h("div", {}, ...labels), read: () => boxes.filter((box) => box.checked).map((box) => box.value) };
}

/** @param {OpenModal} modal */
export function openModal({ openerId, form, texts }) {
  /** @type {Map<string, () => unknown>} */
  const readers = new Map();
  const parts = form.components.map((part, index) => {
    if (part.type === 10) return h("div", { className: "text" }, ...drawSpans(texts[index]));
    const field = part.type === 18 ? part.component : part.components[0];
    const title = part.type === 18 ? part.label : part.components[0].label;
    const hint = part.type === 18 && part.description && h("small", {}, part.description);
    const { control, read } = drawField(field);
    readers.set(field.custom_id, read);
    return "options" in field
      ? h("fieldset", { className: "field" }, h("legend", {}, h("b", {}, title)), hint, control)
      : h("label", { className: "field" }, h("b", {}, title), hint, control);
  });
  const failure = h("p", { className: "failure", role: "alert" });
  const submit = h("button", { className: "button style-1" }, "Submit");
  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    submit.disabled = true;
    try {
      const values = await Promise.all([...readers].map(async ([id, read]) => [id, await read()]));
      await post("modal", { openerId, values: Object.fromEntries(values) });
      dialog.close();
    } catch (error) {
      failure.textContent = reasonOf(error);
    }
    submit.disabled = false;
  }
  const cancel = button("button style-2", () => dialog.close(), "Cancel");
  const title = h("h2", { id: "modal-title" }, form.title);
  const footer = h("div", { className: "row end" }, cancel, submit);
  dialog.replaceChildren(h("form", { className: "stack", onsubmit }, title, ...parts, failure, footer));
  dialog.showModal();
}
