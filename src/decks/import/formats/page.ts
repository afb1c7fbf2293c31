import { looksLikeDate } from "../dates/read-date.ts";
import { filled, type Grid } from "../grid.ts";
import { excerpt, warning } from "../problems.ts";
import { readDelimited } from "./delimited.ts";
import { asFlashcards } from "./flashcards.ts";
import { type Line, readPage } from "./markdown.ts";
import { splitLine, withoutBullet } from "./split-line.ts";

const TABLE_RULE = /^(?=.*\|)[ |:]*-[ |:-]*$/m;

const isHeading = ({ text }: Line): boolean => /^#+ /.test(text);

/** Beside a table, a page has headings and prose. Only its lists, and lines that are set out as cards, are cards. */
function listBeside(lines: readonly Line[]): Grid {
  const isCard = (line: Line): boolean => {
    if (/^([-*•]|\d+[.)]) /.test(line.text) || looksLikeDate(withoutBullet(line.text))) return true;
    const split = isHeading(line) ? undefined : splitLine(line.text);
    return split !== undefined && (split.marked || line.text.startsWith(split.date));
  };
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

/** Text that is neither JSON nor YAML. Only a Markdown page has more than one part. */
export function readParts(name: string, whole: string): Grid[] {
  const text = withoutFrontMatter(whole);
  if (!/\.(md|markdown)$/i.test(name) && !TABLE_RULE.test(text)) return [readDelimited(text)];
  const { tables, lines } = readPage(text);
  return tables.length > 0 ? [...tables, listBeside(lines)] : [readDelimited(text, lines)];
}
