import iconv from "iconv-lite";
import { excerpt, type Problem, warning } from "../../problems.ts";

/** Excel's "CSV" on Windows, "CSV (Macintosh)" and "CSV (MS-DOS)". */
const CODE_PAGES = ["windows-1252", "macintosh", "cp850"] as const;

/** Where each sign beyond ASCII may stand. The wrong code page leaves others, as in "rŠgne", "Mir¢" or a lone "Ä". */
const PLACES = [
  /(?<=[\p{L}'])[à-ïñ-ôöø-üœšž](?!\p{Lu})|[à-ïñ-ôöø-üœšžµ](?=\p{Ll})|(?<![\p{L}\d])[àèéô](?![\p{L}\d])/u,
  /(?<=[aeiouäöüAEIOU])ß(?!n)|õ(?=e)|(?<=[aeiouráóæ])ð/u,
  /(?<!\p{L})(?:[À-ÂÄ-ÊÍÎÑÓÔÖØÚÞŒŠŽ](?=[\p{L}.])|[ÀÈ](?=\s)|Ö(?=[-\d])|Ü)|(?<=\p{Lu})[À-ÜŒŠŽß](?!\p{Ll})/u,
  /(?<!\p{L})[„‚“‘«‹»£¥¢€§©±×÷·•†¼½¾]|(?<!\p{L})[¿¡](?=\p{Lu})|[“”‘»«›…®™¹²³°ºª€†](?!\p{L})|(?<=\d)[°º]/u,
  /[’–—\u00A0\u00AD]|´(?=[st]\b)|(?<=\p{L})…|(?<=\b[dlDL])´/u,
];
/** Mac Roman makes "Kingís", "líeau" and "cúur" of Windows' "King’s", "l’eau" and "cœur". */
const MISTAKEN = /(?<!Lu|Par|[Pp]a)í(?=s\b)|(?<=n)í(?=t\b)|(?<=\b[cdjlmnsCLNS]|[Uu]n|qu|ll)í(?=[aeiouhàâèéêî])|ú(?=u)/u;
const MISPLACED = new RegExp(
  `(?=[^\\0-~])(?:${MISTAKEN.source}|(?!${PLACES.map(({ source }) => source).join("|")}).)`,
  "gu",
);

/** The usual letters and punctuation of our languages. */
const USUAL = /[äöüßéèêàâçîïôùûìòëñáíóú]|(?<!\p{L})[ÄÖÜÉÈÀ„“«–]|(?<=\p{L})(?:’|[“”»](?!\p{L}))/gu;

const around = (text: string, at: number): string => excerpt(text.slice(Math.max(at - 10, 0), at + 15));

export const garbledAt = (text: string, at: number): Problem[] =>
  at < 0 ? [] : [warning(0, "encoding", { text: around(text, at) })];

/** The code page that leaves the fewest signs out of place. Where another does as well, the person is shown both. */
export function findCodePage(sample: Buffer): { encoding: iconv.Encoding; problems: Problem[] } {
  const readings = CODE_PAGES.map((encoding) => {
    const text = iconv.decode(sample, encoding);
    // Windows' is by far the commonest.
    const usual = (text.match(USUAL)?.length ?? 0) * (encoding === "windows-1252" ? 2 : 1);
    return { encoding, text, usual, misplaced: text.match(MISPLACED)?.length ?? 0 };
  });
  const [best] = readings.toSorted((a, b) => a.misplaced - b.misplaced || b.usual - a.usual);
  const { encoding = CODE_PAGES[0], text = "", misplaced } = best ?? {};
  const rival = readings.find((each) => each.misplaced === misplaced && each.text !== text)?.text;
  const at = misplaced ? text.search(MISPLACED) : text.search(/[À-ÿ]{4}/);
  if (at >= 0 || !rival) return { encoding, problems: garbledAt(text, at) };
  const differs = [...text].findIndex((sign, index) => sign !== rival[index]);
  const args = { text: around(text, differs), other: around(rival, differs) };
  return { encoding, problems: [warning(0, "encoding-unsure", args)] };
}
