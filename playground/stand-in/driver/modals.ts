import { fieldOf, type Modal, type ModalField } from "../schemas/components.ts";
import { type FileValue, NotPossible, type Scope, uploadFile } from "./options.ts";

export type FieldValue = string | boolean | string[] | FileValue[];

interface Choosable {
  custom_id: string;
  options: { value: string; label: string }[];
  min_values?: number | null;
  max_values?: number | null;
}

/** Turns options, given by value or by label, into the values that Discord sends. */
export function chosenValues(menu: Choosable, picks: string[]): string[] {
  if (picks.length < (menu.min_values ?? 1) || picks.length > (menu.max_values ?? 1)) {
    throw new NotPossible(`${picks.length} choices are too many or too few for this menu.`);
  }
  return picks.map((pick) => {
    const { options } = menu;
    const option = options.find((o) => o.value === pick) ?? options.find((o) => o.label === pick);
    if (!option) throw new NotPossible(`The menu has no option "${pick}".`);
    return option.value;
  });
}

function submitted(scope: Scope, field: ModalField, given: FieldValue | undefined): object {
  if (field.type === 23) return { value: Boolean(given ?? field.default) };
  const check = (length: number, min?: number | null, max = Infinity): void => {
    const fits = length === 0 ? field.required === false : length >= (min ?? 0) && length <= max;
    if (!fits) throw new NotPossible(`"${field.custom_id}" is missing, too short or too long.`);
  };
  if (field.type === 4) {
    const value = String(given ?? field.value ?? "");
    check(value.length, field.min_length, field.max_length ?? 4000);
    return { value };
  }
  if (field.type === 19) {
    const files = [given].flat().filter((file) => typeof file === "object");
    check(files.length, field.min_values, field.max_values ?? 1);
    return { values: files.map((file) => uploadFile(scope, file, field.file_types)) };
  }
  const defaults = field.options.filter((option) => option.default).map(({ value }) => value);
  const picks = [given ?? defaults].flat().map(String);
  check(picks.length);
  const menu = field.type === 22 ? { ...field, max_values: field.max_values ?? 10 } : field;
  const values = picks.length > 0 ? chosenValues(menu, picks) : [];
  return field.type === 21 ? { value: values[0] ?? null } : { values };
}

export function modalData(scope: Scope, modal: Modal, values: Record<string, FieldValue>): object {
  const known = modal.components.map((part) => fieldOf(part)?.custom_id);
  const stray = Object.keys(values).find((key) => !known.includes(key));
  if (stray) throw new NotPossible(`The modal has no field "${stray}".`);
  let id = 0;
  const components = modal.components.map((part) => {
    const outer = { type: part.type, id: ++id };
    const field = fieldOf(part);
    if (!field) return outer;
    const { type, custom_id } = field;
    const inner = { type, custom_id, id: ++id, ...submitted(scope, field, values[custom_id]) };
    return part.type === 18 ? { ...outer, component: inner } : { ...outer, components: [inner] };
  });
  const { resolved } = scope;
  return { custom_id: modal.custom_id, components, ...(Object.keys(resolved).length > 0 && { resolved }) };
}
