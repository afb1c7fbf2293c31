import { crc32, deflateSync } from "node:zlib";
import { strToU8, zipSync } from "fflate";
import { importDeck } from "../../../src/decks/import/import-deck.ts";
import { problemText } from "../../../src/decks/import/problems.ts";
import { translator } from "../../../src/locales/translator.ts";

export const read = (name, content) =>
  importDeck({ name, data: typeof content === "string" ? Buffer.from(content) : content });

/** Each card as [text, from], or [text, from, to] for a span. */
export const dated = ({ cards }) => cards.map(({ text, from, to }) => (from === to ? [text, from] : [text, from, to]));

/** Each problem as "3 error date-unknown". */
export const troubles = ({ problems }) =>
  problems.map(({ line, severity, key }) => `${line} ${severity} ${key.replace("import-", "")}`);

/** Rows have slashes between them. The result is the cards, each as "text from to", and then the problems. */
export async function outcome(name, rows, choice) {
  const deck = await importDeck({ name, data: Buffer.from(rows.replaceAll(" / ", "\n")), choice });
  const cards = dated(deck).map((card) => card.join(" "));
  return [cards.join(" / "), ...troubles(deck)];
}

/** What each problem says in English. */
export const messages = ({ problems }) => problems.map((problem) => problemText(translator("en"), problem));

export const zip = (members) =>
  Buffer.from(
    zipSync(
      Object.fromEntries(
        Object.entries(members).map(([path, content]) => [
          path,
          typeof content === "string" ? strToU8(content) : content,
        ]),
      ),
      { level: 1 },
    ),
  );

const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll('"', "&quot;");

const SCHEMAS = "http://schemas.openxmlformats.org";
const relation = (id, type, target) =>
  `<Relationship Id="${id}" Type="${SCHEMAS}/officeDocument/2006/relationships/${type}" Target="${target}"/>`;
const partType = (name, type = name) =>
  `<Override PartName="/xl/${name}.xml" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${type}+xml"/>`;

/** A workbook of sheets by name. A cell is a string, a number, or [number, format]; a sheet may also be raw XML. */
export function xlsx(sheets, { after = "", from1904 = false, strings = [] } = {}) {
  const formats = [];
  const cell = (value, column, line) => {
    const place = `r="${String.fromCharCode(65 + column)}${line}"`;
    if (value === undefined) return "";
    if (typeof value === "string") return `<c ${place} t="s"><v>${strings.push(value) - 1}</v></c>`;
    if (typeof value === "number") return `<c ${place}><v>${value}</v></c>`;
    return `<c ${place} s="${formats.push(value[1])}"><v>${value[0]}</v></c>`;
  };
  const rowsOf = (rows) =>
    rows
      .map(
        (cells, at) => `<row r="${at + 1}">${cells.map((each, column) => cell(each, column, at + 1)).join("")}</row>`,
      )
      .join("");
  const names = Object.keys(sheets);
  const members = names.map((name, at) => [
    `xl/worksheets/sheet${at}.xml`,
    `<worksheet><sheetData>${typeof sheets[name] === "string" ? sheets[name] : rowsOf(sheets[name])}</sheetData>${after}</worksheet>`,
  ]);
  const idOf = (format, at) => (typeof format === "number" ? format : 164 + at);
  return zip({
    ...Object.fromEntries(members),
    "[Content_Types].xml": `<Types xmlns="${SCHEMAS}/package/2006/content-types">${partType("workbook", "sheet.main")}${partType("styles")}${partType("sharedStrings")}</Types>`,
    "_rels/.rels": `<Relationships>${relation("book", "officeDocument", "xl/workbook.xml")}</Relationships>`,
    "xl/workbook.xml": `<workbook xmlns="${SCHEMAS}/spreadsheetml/2006/main"><workbookPr date1904="${from1904}"/><sheets>${names.map((name, at) => `<sheet name="${name}" r:id="r${at}"/>`).join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${names.map((_, at) => relation(`r${at}`, "worksheet", `worksheets/sheet${at}.xml`)).join("")}</Relationships>`,
    "xl/sharedStrings.xml": `<sst>${strings.map((text) => `<si><t>${escaped(text)}</t></si>`).join("")}</sst>`,
    "xl/styles.xml": `<styleSheet><numFmts>${formats.map((format, at) => (typeof format === "string" ? `<numFmt numFmtId="${164 + at}" formatCode="${escaped(format)}"/>` : "")).join("")}</numFmts><cellXfs><xf numFmtId="0"/>${formats.map((format, at) => `<xf numFmtId="${idOf(format, at)}"/>`).join("")}</cellXfs></styleSheet>`,
  });
}

/** An ODS file with one sheet, from the XML of its rows. */
export const ods = (rows) => zip({ "content.xml": `<table:table table:name="A">${rows}</table:table>` });

export function chunk(type, data) {
  const whole = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  whole.writeUInt32BE(data.length);
  whole.writeUInt32BE(crc32(whole.subarray(4, -4)), whole.length - 4);
  return whole;
}

/** A valid black PNG at one bit a pixel: a few kilobytes, however much it takes to decode. */
export function blankPng(width, height) {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  const pixels = deflateSync(Buffer.alloc((Math.ceil(width / 8) + 1) * height));
  return Buffer.concat([
    Buffer.from("89504e470d0a1a0a", "hex"),
    chunk("IHDR", header),
    chunk("IDAT", pixels),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}
