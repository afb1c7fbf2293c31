import type { Tables } from "../../../src/tables/tables.ts";

function freeze(value: unknown) {
  if (typeof value !== "object" || !value || Object.isFrozen(value)) return;
  for (const part of Object.values(Object.freeze(value))) freeze(part);
}

/** A table's copy shares parts with the remembered one, and a change to such a part would never be stored. So it throws. */
export function freezeRemembered(tables: Tables) {
  const amend = tables.amend.bind(tables);
  tables.amend = (ref, change) =>
    amend(ref, (loaded) => {
      freeze(loaded.stored);
      return change(loaded);
    });
}
