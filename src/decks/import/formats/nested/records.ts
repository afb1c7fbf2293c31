import { looksLikeDate } from "../../dates/read-date.ts";
import { monthNamed } from "../../dates/words.ts";
import type { Grid } from "../../grid.ts";
import { meaningOf } from "../../headers/meaning.ts";
import type { Role } from "../../imported.ts";
import { MAX_COLUMNS, MAX_ROWS } from "../../limits.ts";
import { splitLine } from "../../lines/split-line.ts";
import { excerpt, type Problem, tooManyCards, warning } from "../../problems.ts";
import { fold } from "../../text.ts";
import { fromColumns, fromRows } from "./table-shapes.ts";
import type { Tree } from "./tree.ts";

type Field = readonly [name: string, value: string];

/** Keys that hold cards, and say nothing about them. */
const CONTAINER =
  /^(events|cards|items|entries|data|children|slides|questions|facts|timeline|ereignisse|karten|evenements|cartes|eventi|carte)$/;
/** Keys that describe the file, and hold no cards. */
const ASIDE = /^(title|meta|metadata|config|settings|options|info|sources|references)$/;

const isText = (tree: Tree): boolean => tree.kind === "text";
const childWith = (tree: Tree, role: Role): Tree | undefined =>
  tree.children.find((child) => child.kind !== "list" && meaningOf(child.key)?.role === role);

/** Nested values become columns such as `start_date.year`. */
function fieldsOf(tree: Tree, name = ""): Field[] {
  if (isText(tree)) return [[name, tree.text]];
  // Wikidata's query results wrap each value with its type and language.
  const value = tree.children.find((child) => child.key === "value" && isText(child));
  if (value && name && tree.children.every(({ key }) => /^(value|type|datatype|xml:lang)$/.test(key)))
    return [[name, value.text]];
  if (tree.kind === "map")
    return tree.children.flatMap((child) => fieldsOf(child, name ? `${name}.${child.key}` : child.key));
  const [first, second] = tree.children;
  if (!first) return [];
  if (!tree.children.every(isText) || meaningOf(name)?.role === "category") return fieldsOf(first, name);
  const isSpan =
    tree.children.length === 2 && meaningOf(name)?.role === "date" && !/^(0?\d|1[0-2])$/.test(second?.text ?? "");
  return [[name, tree.children.map(({ text }) => text).join(isSpan ? " – " : ", ")]];
}

/** "data", "dates" and "years" name a date only when they hold one, and not further cards. */
const isDateField = (tree: Tree): boolean =>
  meaningOf(tree.key)?.role === "date" &&
  (isText(tree) || (tree.children.some(isText) && !childWith(tree, "text") && !tree.children.some(isDated)));

const isCard = (tree: Tree): boolean =>
  tree.kind === "map" &&
  (tree.children.length > 1 || (tree.key !== "" && !meaningOf(tree.key)?.exact)) &&
  tree.children.some(isDateField);

/** Whether its key is a date. */
const isDated = (tree: Tree): boolean => /\d{3}|\d\D/.test(tree.key) && looksLikeDate(tree.key);

/** `1969: Apollo 11 lands` or `Apollo 11 lands: 1969`, throughout a map. */
function isPairs(tree: Tree): boolean {
  const pairs = tree.children
    .slice(0, 40)
    .map((child) => isDated(child) || (isText(child) && !meaningOf(child.key)?.exact && looksLikeDate(child.text)));
  return (
    tree.kind === "map" &&
    pairs.filter(Boolean).length > pairs.length / 2 &&
    !(isCard(tree) && childWith(tree, "text")?.key.match(/^\S+$/))
  );
}

/** `1969: {July: [...]}`. */
const holdsMonths = (tree: Tree): boolean =>
  isDated(tree) && tree.children.length > 0 && tree.children.every(({ key }) => monthNamed(fold(key)));

const holdsCards = (tree: Tree): boolean =>
  !isText(tree) && (isCard(tree) || isPairs(tree) || tree.children.some(holdsCards));

const listsOf = (tree: Tree): Tree[] => (tree.kind === "list" ? [tree] : tree.children.flatMap(listsOf));

/** The key that a list's first item starts with: lists of the same kind share it. */
const shapeOf = ({ children: [first] }: Tree): string | undefined =>
  first && isText(first) && splitLine(first.text) ? "flashcard" : first?.children[0]?.key;

const pairOf = (event: string, date: string): Field[] => [
  ["event", event],
  ["date", date],
];

/** Walks a tree, and keeps the fields of each card in it. */
class Collector {
  readonly records: { line: number; fields: readonly Field[] }[] = [];
  readonly problems: Problem[] = [];

  #add(line: number, fields: readonly Field[], inherited: readonly Field[]): void {
    this.records.push({ line, fields: [...fields, ...inherited] });
    if (this.records.length > MAX_ROWS) throw tooManyCards();
  }

  /**
   * `inherited` is what the enclosing groups say about their cards: a category, or a year.
   * A `listed` map counts as a card even without a date, so that it is reported.
   */
  collect(tree: Tree, inherited: readonly Field[], depth: number, listed = false): void {
    if (isText(tree)) {
      const split = inherited.some(([name]) => name === "date") ? undefined : splitLine(tree.text);
      this.#add(tree.line, split ? pairOf(split.text, split.date) : [["event", tree.text]], inherited);
    } else if (tree.kind === "list") {
      for (const item of tree.children) this.collect(item, inherited, depth + 1, true);
    } else if (holdsMonths(tree)) {
      for (const month of tree.children) this.collect(month, [["month", month.key], ...inherited], depth + 1, true);
    } else if (isPairs(tree) && (!listed || tree.children.length === 1)) {
      for (const pair of tree.children) {
        const named = isText(pair) && looksLikeDate(pair.text) && !isDated(pair);
        if (named) this.#add(pair.line, pairOf(pair.key, pair.text), inherited);
        else this.collect(pair, [["date", pair.key], ...inherited], depth + 1, true);
      }
    } else {
      this.#collectMap(tree, inherited, depth, listed);
    }
  }

  #collectMap(tree: Tree, inherited: readonly Field[], depth: number, listed: boolean): void {
    const card = depth > 0 && isCard(tree);
    const groups = tree.children.filter((child) => {
      if (isText(child) || child.children.length === 0 || ASIDE.test(child.key)) return false;
      // TimelineJS 2 lists its slides under "date".
      const container =
        child.kind === "list" &&
        (CONTAINER.test(fold(child.key)) || (child.key === "date" && child.children.some(isCard)));
      return container || (!card && !isDateField(child) && holdsCards(child));
    });
    if (groups.length === 0) {
      // In a map of cards the key may be all the text that a card has.
      const key: Field[] = tree.key && !isDated(tree) && !childWith(tree, "text") ? [["name", tree.key]] : [];
      if (listed || isCard(tree)) this.#add(tree.line, [...fieldsOf(tree), ...key], inherited);
      return;
    }
    const [name, date] = [childWith(tree, "category") ?? childWith(tree, "text"), childWith(tree, "date")];
    const own: Field[] = [];
    if (depth > 0 && name?.text && tree.key !== "timeline") own.push(["category", name.text]);
    if (depth > 0 && date?.text && !name) own.push(["date", date.text]);
    for (const group of groups) {
      // TimelineJS draws its eras behind the slides.
      if (group.key === "eras" && groups.some(({ key }) => key === "events")) {
        this.problems.push(warning(group.line, "part-skipped", { name: excerpt(group.key) }));
        continue;
      }
      const titled = groups.length > 1 && !isCard(group) && !CONTAINER.test(fold(group.key));
      this.collect(group, titled ? [["category", group.key], ...own, ...inherited] : [...own, ...inherited], depth + 1);
    }
  }
}

/** A column for each name of a field. Of two values under one name, the first counts. */
function laidOut(records: Collector["records"]): Grid {
  const header = [...new Set(records.flatMap(({ fields }) => fields.map(([name]) => name)))].slice(0, MAX_COLUMNS);
  const rows = records.map(({ line, fields }) => {
    const values = new Map(fields.filter(([, value]) => value !== "").toReversed());
    return { line, cells: header.map((name) => values.get(name) ?? "") };
  });
  return { header, rows };
}

/** Finds the cards in JSON or YAML, however they are nested, and lays them out as a table. */
export function gridOf(root: Tree): Grid {
  const ready = fromColumns(root);
  if (ready) return ready;
  const lists = listsOf(root);
  const [list] = lists.toSorted((a, b) => b.children.length - a.children.length);
  const isRow = (item: Tree): boolean => item.kind === "list" && item.children.every(isText);
  if (list?.children.some(isRow) && !list.children.some(holdsCards)) return fromRows(list);
  const collector = new Collector();
  collector.collect(root, [], 0);
  if (collector.records.length === 0 && list) {
    // No key names a date, so the cards are the longest list and those like it.
    const shape = shapeOf(list);
    const alike = lists.filter((each) => each === list || (shape !== undefined && shapeOf(each) === shape));
    for (const each of alike) collector.collect(each, alike.length > 1 ? [["category", each.key]] : [], 0);
  }
  // A list much longer than the cards that were found may be the deck itself.
  if (list && list.children.length > 2 * collector.records.length && !ASIDE.test(list.key)) {
    collector.problems.push(warning(list.line, "part-skipped", { name: excerpt(list.key) }));
  }
  return { ...laidOut(collector.records), problems: collector.problems };
}
