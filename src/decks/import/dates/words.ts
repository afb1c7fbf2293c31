import { LANGUAGES } from "../../../engine/cards.ts";
import { romanNumeral } from "../../../locales/dates.ts";
import { fold } from "../text.ts";
import { DECADE_WORDS, ORDINAL_WORDS } from "./number-words.ts";

const words = (...choices: string[]): RegExp => new RegExp(`(?<![a-z])(?:${choices.join("|")})(?![a-z])`, "g");

const MONTHS = Array.from({ length: 12 }, (_, month) =>
  [...LANGUAGES, "de-AT"].map((language) => fold(new Date(2000, month).toLocaleString(language, { month: "long" }))),
);
MONTHS[2]?.push("maerz", "mrz");

/** 1 to 12, for a month's name or any shortening of it that fits one month only. */
export function monthNamed(word: string): number | undefined {
  if (word.length < 3) return undefined;
  const found = MONTHS.flatMap((names, index) => (names.some((name) => name.startsWith(word)) ? [index + 1] : []));
  return found.length === 1 ? found[0] : undefined;
}

const ORDINALS = new Map([
  ...Array.from({ length: 100 }, (_, index) => [romanNumeral(index + 1).toLowerCase(), index + 1] as const),
  ...ORDINAL_WORDS,
]);
const ORDINAL = "(\\d{1,3}|twenty-first|[a-z]+?)(?:st|nd|rd|th|er|i?eme|e|o|\\.)?";

export function ordinalOf(text: string): number | undefined {
  const word = new RegExp(`^${ORDINAL}$`).exec(text)?.[1] ?? "";
  return ORDINALS.get(text) ?? ORDINALS.get(word) ?? (Number(word) || undefined);
}

const ITALIAN_CENTURIES = "due tre quattro cinque sei sette otto nove".split(" ");
const CENTURY = "century|centuries|cent|jahrhunderts?|jahrhunderte|jahrh|jhdt?|jhd?s?|siecles?|secol[oi]|sec";
const MILLENNIUM = "millenn?ium|millennia|jahrtausends?|jtsd|jt|millenaires?|millenni?o";

const counted = (unit: string): RegExp =>
  new RegExp(`(?<![a-z\\d])(twenty-first|dix-[a-z]+|\\d+[a-z.]*?|[a-z]+)[ -]?(?:${unit})(?![a-z])`, "g");
const numbered = (unit: string) => (whole: string, ordinal: string) => `${ordinalOf(ordinal) ?? whole} ${unit}`;

/** Parts of a period, seasons, weekdays, feasts and "circa": none of them changes the years. */
const VAGUE = words(
  "(?:first|second|third|last|(?:erst|zweit|dritt|letzt)e[ns]?|premiere?|seconde|deuxieme|troisieme|dernier|(?:prim|second|terz|ultim)[ao]|[1-4](?:\\.|st|nd|rd|th|ere?|e)) (?:half|halfte|moitie|meta|third|drittel|tiers|quarter|viertel|quarto?)",
  "(?:early|mid|middle|late|mi)-?",
  "beginning|end|anfang|beginn|mitte|ende|(?:fruh|spat)e[ns]?|debut|milieu|fin|inizio?|primi|tardo|meta|fine",
  "spring|summer|autumn|fall|winter|fruhling|fruhjahr|sommer|herbst|printemps|ete|automne|hiver|primavera|estate|autunno|inverno",
  "(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?",
  "(?:mon|diens|donners|frei|sams|sonn)tag|mittwoch",
  "christmas|easter|weihnachten|ostern|noel|paques|natale|pasqua",
  "(?:lun|mar|mercre|jeu|vendre|same|lune|marte|mercole|giove|vener)di",
  "dimanche|sabato|domenica",
  "c|ca|cca|circa|approx|approximately|about|around|roughly|um|etwa|gegen|ungefahr|rund|vers|env|environ|autour|verso|(?:intorno|attorno) al",
);

type Rewrite = readonly [RegExp, string | ((whole: string, first: string) => string)];

/** In this order: a later rule would take letters that an earlier one needs, such as the "c" of "b c". */
const REWRITES: readonly Rewrite[] = [
  [/[‐‑‒−]/g, "-"],
  [/[—―→]|\.{2,}|->|(?<=^\d+)--|(?<=\d) ?~(?= ?\d)/g, "–"],
  [/[’‘`´]/g, "'"],
  // A question mark may stand for a start or for digits, so it cannot simply be dropped.
  [/^\?+ ?[-–] ?/g, "until "],
  [/\b([12]\d)(?:\?\?|xx)(?!\w)/g, (_, digits) => `${digits}00s`],
  [/\b([12]\d\d)x\b/g, (_, digits) => `${digits}0s`],
  [/^(?:1[5-9]\d|20[0-2])\?$/g, "year or decade"],
  [/^c(1\d|2[01])(?:th|st)?$|^([ivx]+(?:er?|eme))$/g, "$1$2 century"],
  [/(?<=^-\d+) (?=-\d+$)/g, " – "],
  [/(?<=\d{4} ?[-–] ?\d\d)\d\d\/(?=\d\d$)/g, ""],
  [
    /(?<=^\d\d?[./ -] ?)[ivx]{1,4}(?=[./ -] ?\d{3,4}$)/g,
    (month) => MONTHS[(ORDINALS.get(month) ?? 0) - 1]?.[0] ?? month,
  ],
  [/(?<=[a-z])\.|[°?~≈*"]|(?:±|\+\/-) ?\d+/g, " "],
  [/\s+/g, " "],
  [/^(\d{4}) (\d\d) (\d\d)$/g, "$1-$2-$3"],
  [/(?<=\d{4}),? (?:(?:at )?\d\d? ?[ap] ?m|q[1-4]) ?$/g, ""],
  [/^(?:a partire? (?:de|du|dal?)|des(?= \d{3,4}$)) /g, "since "],
  [/^(?:fino al?|jusqu'(?:au?|en)) /g, "until "],
  [/ (?:(?:and|or) later|(?:und|oder) spater|in poi)$/g, " onwards"],
  [/[-–] ?(?=a nos jours)/g, ""],
  [new RegExp(`\\b(?:${[...DECADE_WORDS.keys()].join("|")})(?![a-z-])`, "g"), (name) => `${DECADE_WORDS.get(name)}s`],
  [/(?:annees|anni) '?([2-9]0) ?(?:[-–/]|et?) ?'?([2-9]0)$/g, "$1s – $2s"],
  [
    /(?<=\d)(?:t|,? (?:at |um |a |alle )?)\d\d?[:h]\d\d(?::\d\d(?:\.\d+)?)? ?(?:[ap] ?m|uhr)? ?(?:z|utc|gmt)?(?:[+-]\d\d:?(?:\d\d)?)? ?$/g,
    "",
  ],
  [/(?<=\d),(?=\d{3}(?!\d).*(?:ago|years|[mbk]ya|ma\b))/g, ""],
  [/(?<=\d)\.(?=\d{3}(?!\d).*(?:millionen|mio|milioni))/g, ""],

  [/(?<=\d(?:st|nd|rd|th)) ?c(?![a-z])|(?<=\b[ivx\d]+(?:er?|eme)) s(?![a-z])/g, " century"],
  [/^(?:secolo|sec) ([ivx]+)\b/g, "$1 century"],
  [
    new RegExp(`anni '?[1-9]0 del (${ITALIAN_CENTURIES.join("|")})cento`, "g"),
    (whole, word) => `${ITALIAN_CENTURIES.indexOf(word) + 12}${whole.replace(/\D/g, "")}s`,
  ],
  [words(`(${ITALIAN_CENTURIES.join("|")})cento`), (_, word) => `${ITALIAN_CENTURIES.indexOf(word) + 13} century`],
  [/(?<!\d)'([2-9])00(?!\d)/g, (_, digit) => `${Number(digit) + 11} century`],
  [counted(CENTURY), numbered("century")],
  [counted(MILLENNIUM), numbered("millennium")],
  [/(?:annees|anni|decennio) '?(\d*0)(?!\d)/g, "$1s"],
  [/(?<=0)(?:'s|-?ern?(?:-?jahren?)?)(?![a-z])/g, "s"],

  [
    words(
      "b ?c(?: ?e)?",
      "before (?:christ|(?:the )?common era)",
      "v(?:or)? ?(?:chr(?:istus|isti geburt)?|c|[ud] ?z|unserer zeit(?:rechnung)?)",
      "av(?:ant|t)? ?(?:j ?-? ?c|jesus[ -]christ|n ?e|notre ere|l'ere commune)",
      "av(?:anti)? ?c(?:risto)?",
      "a ?(?:c|chr(?: n)?|e ?c|e ?v)",
    ),
    " bc ",
  ],
  [
    words(
      "a ?d",
      "c ?e",
      "anno domini",
      "n(?:ach)? ?(?:chr(?:istus|isti geburt)?|c|d ?z)",
      "u ?z",
      "de notre ere",
      "e ?[cv]",
      "ap(?:res|r)? ?(?:j ?-? ?c|jesus[ -]christ)",
      "d(?:opo)? ?c(?:risto)?",
    ),
    " ad ",
  ],
  [words("mya", "ma", "myr"), " million back "],
  [words("bya", "gya", "ga", "gyr"), " billion back "],
  [words("kya", "ka"), " thousand back "],
  [
    words(
      "il y a",
      "fa",
      "ya",
      "(?:cal )?b ?p",
      "before present|vor heute",
      "vor(?=.*(?:jahren|mio|mrd|milli))",
      "ago(?![ -]*\\d)",
      "(?<=years )ago",
    ),
    " back ",
  ],
  [
    words("millions?", "millionen", "mio", "milion[ei]", "mln", "mill?", "(?<=\\d ?)m(?= +(?:years|bc|back))"),
    " million ",
  ],
  [words("billions?", "milliard(?:en|e|s)?", "mrd", "miliard[oi]", "mld", "bn", "(?<=\\d ?)b(?= +years)"), " billion "],
  [words("thousands?", "tausend", "mila", "mille", "(?<=\\d)k"), " thousand "],

  [VAGUE, " "],
  [/^ *(?:v|fl|r|b|d|geb|gest|q[1-4]) (?=-?\d{3})|†/g, " "],
  [/(?<![a-z])(?:l|d|nell|dell|dall)'/g, " "],
  // "30 years" is a length of time.
  [/^ *[\d.,' ]+(?:years|yrs|jahre|ans|annees|anni) *$/g, "duration"],
  [words("years?|yrs?|jahr(?:en|es|e)?|ans?|annees?|ann[oi]"), " "],
  [words("the|of|in|on|from|im|am|de[mnrs]|die|von|vom|les?|la|en|de|du|il|gli|negli|nel|del|di|dal|da"), " "],
  [/^ *(?:between|zwischen|entre|tra|fra) (.+) (?:and|und|et|e) /g, "$1 – "],
  [/(?<=\S) +(?:to|until|till|through|bis(?: zum)?|au?|al|jusqu'(?:au?|en)) (?=.*\S)/g, " – "],
  [/\s+/g, " "],
  [/^[ ,:]+|[ ,.:;]+$/g, ""],
];

/**
 * A date in any of our languages, cut down to numbers, month names, dashes and the words
 * bc, ad, back, century, millennium, thousand, million and billion.
 */
export function plainDate(written: string): string {
  let text = fold(written);
  for (const [pattern, by] of REWRITES) {
    // The branches look alike, but call two overloads.
    text = typeof by === "string" ? text.replace(pattern, by) : text.replace(pattern, by);
  }
  return text;
}

/** "bc" or "ad", for a cell that holds nothing but an era. */
export const eraNamed = (cell: string): string | undefined =>
  cell.length < 30 ? /^(bc|ad)$/.exec(plainDate(cell))?.[0] : undefined;

export const OPEN_ENDED =
  /^(?:before|after|since|by|until|pre|post|vor|nach|seit|ab|bis|avant|apres|depuis|prima|dopo|entro)\b[ -]*|^[<>]=? ?| ?(?:[-–+]|onwards?|ff)$/;
export const PRESENT =
  /^(?:pres|present(?: day)?|today|now|ongoing|current|heute|jetzt|gegenwart|aujourd'hui|nos jours|oggi|presente|corso)$/;
