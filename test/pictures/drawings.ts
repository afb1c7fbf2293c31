export const card = (year, more = {}) => ({ text: `An event of ${year}`, colour: "red", date: String(year), ...more });

export const cards = (count, changes = {}) =>
  Array.from({ length: count }, (_, index) => card(1900 + index, { number: index + 1, ...changes[index] }));

export const timeline = (more = {}) => ({
  kind: "timeline",
  cards: cards(3),
  lock: { atRisk: "At risk", secured: "Secured" },
  ...more,
});

export const row = (more = {}) => ({ kind: "row", title: "Row", cards: cards(3), ends: ["Early", "Late"], ...more });

export const art = (more = {}) => ({ kind: "art", cards: cards(3), ...more });

export const result = (more = {}) => ({ kind: "result", title: "Won", subtitle: "In 9", cards: cards(3), ...more });
