import { visit } from "jsonc-parser";
import { MAX_DEPTH, MAX_VALUES } from "../../limits.ts";
import { tooComplex, UnusableFile } from "../../problems.ts";
import { single, type Tree } from "./tree.ts";

/** JSON, also with comments and trailing commas. */
export function parseJson(source: string): Tree {
  const roots: Tree[] = [];
  const open: Tree[] = [];
  let [key, count] = ["", 0];
  function add(kind: Tree["kind"], line: number, text = ""): void {
    if (++count > MAX_VALUES || open.length > MAX_DEPTH) throw tooComplex();
    const tree: Tree = { kind, line: line + 1, key, text, children: [] };
    (open.at(-1)?.children ?? roots).push(tree);
    if (kind !== "text") open.push(tree);
    key = "";
  }
  visit(
    source,
    {
      onObjectBegin: (_offset, _length, line) => add("map", line),
      onArrayBegin: (_offset, _length, line) => add("list", line),
      onLiteralValue: (value, _offset, _length, line) => add("text", line, String(value ?? "")),
      onObjectProperty(name) {
        key = name;
      },
      onObjectEnd: () => void open.pop(),
      onArrayEnd: () => void open.pop(),
      onError(_code, _offset, _length, line, column) {
        throw new UnusableFile("syntax", { format: "JSON", column: column + 1 }, line + 1);
      },
    },
    { allowTrailingComma: true },
  );
  return single(roots);
}
