import { looksLikeDate, readDate } from "../dates/read-date.ts";
import { filled, type Grid, type Line, type Row } from "../grid.ts";
import { asFlashcards } from "../lines/flashcards.ts";
import { splitLine, withoutBullet } from "../lines/split-line.ts";
import { excerpt, warning } from "../problems.ts";
import { readPage, TABLE_RULE } from "./markdown-tables.ts";
import { readDelimited } from "./text/delimited.ts";

const isHeading = ({ text }: Line): boolean => /^#+ /.test(text);

const isListed = ({ text }: Line): boolean => /^([-*•]|\d+[.)])\s/.test(text);

/** Above dated lists, "## Modern times" and "## The Tudors (1485–1603)" name a section and are no cards. */
function withoutSections(list: Grid, lines: readonly Line[]): Grid {
  const byLine = new Map(lines.map((each) => [each.line, each]));
  const sourceOf = ({ line }: Row): Line => byLine.get(line) ?? { line, text: "" };
  if (list.separator || !list.rows.some((row) => isListed(sourceOf(row)) && row.cells[1])) return list;
  const isSection = (row: Row): boolean => {
    const { span } = readDate(row.cells[1] ?? "");
    return isHeading(sourceOf(row)) && (!span || span.from < span.to);
  };
  const skipped = list.rows.filter(isSection).map(sourceOf);
  return { ...list, rows: list.rows.filter((row) => !isSection(row)), skipped };
}

/** Beside a table, a page has headings and prose. Only its lists, and lines that open with a date, are cards. */
function listBeside(lines: readonly Line[]): Grid {
  const opensWithDate = ({ text }: Line): boolean => {
    const split = splitLine(text);
    return looksLikeDate(withoutBullet(text)) || (split !== undefined && text.startsWith(split.date));
  };
  const isCard = (line: Line): boolean => isListed(line) || opensWithDate(line);
  const list = asFlashcards(lines.filter(isCard));
  const hasCards = list.rows.some(({ cells }) => filled(cells).length > 1);
  const others = lines.filter((line) => !hasCards || !isCard(line));
  const dated = others.filter((line) => !isHeading(line) && /\d{3}/.test(line.text));
  return {
    ...list,
    rows: hasCards ? list.rows : [],
    skipped: others,
    problems: [
      ...(list.problems ?? []),
      ...dated.map(({ line, text }) => warning(line, "beside-table", { text: excerpt(text) })),
    ],
  };
}

/** A Markdown page's own title and date are no cards. They leave empty lines. */
const withoutFrontMatter = (text: string): string =>
  text.replace(/^---\n(?=[a-z]\w*:)(?:[a-z ].{0,500}\n){1,50}---\n(?=\s*\S)/, (block) => block.replace(/.+/g, ""));

/** Text that is neither JSON nor YAML. Only a Markdown page has more than one grid. */
export function readGrids(name: string, whole: string): Grid[] {
  const text = withoutFrontMatter(whole);
  const isPage = /\.(md|markdown)$/i.test(name) || (!/\.[ct]sv$/i.test(name) && TABLE_RULE.test(text));
  if (!isPage) return [readDelimited(text)];
  const { tables, lines } = readPage(text);
  return tables.length > 0 ? [...tables, listBeside(lines)] : [withoutSections(readDelimited(text, lines), lines)];
}
