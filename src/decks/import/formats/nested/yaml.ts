import { isAlias, isMap, isScalar, isSeq, Lexer, LineCounter, parseAllDocuments } from "yaml";
import { MAX_DEPTH, MAX_UNPACKED_BYTES, MAX_VALUES, MAX_YAML_TOKENS } from "../../limits.ts";
import { tooComplex, UnusableFile } from "../../problems.ts";
import { single, type Tree } from "./tree.ts";

/** The parser needs far more memory than its input, and a stack as deep as the nesting. */
function refuseSwellingYaml(source: string): void {
  let [count, depth] = [0, 0];
  for (const token of new Lexer().lex(source)) {
    if (token === "[" || token === "{") depth++;
    if (token === "]" || token === "}") depth--;
    if (++count > MAX_YAML_TOKENS || depth > MAX_DEPTH) throw tooComplex();
  }
}

/** js-yaml is quicker, but refuses what people write: a closing bracket at the margin, or a stray control character. */
export function parseYaml(source: string): Tree {
  refuseSwellingYaml(source);
  const lineCounter = new LineCounter();
  const documents = parseAllDocuments(source, {
    schema: "failsafe",
    uniqueKeys: false,
    prettyErrors: false,
    lineCounter,
  });
  const anchors = new Map<string, unknown>();
  let [count, length] = [0, 0];

  function treeOf(node: unknown, key: string, depth: number, keyLine?: number): Tree {
    if (++count > MAX_VALUES || depth > MAX_DEPTH || length > MAX_UNPACKED_BYTES) throw tooComplex();
    if (isAlias(node)) return treeOf(anchors.get(node.source), key, depth + 1, keyLine ?? lineOf(node.range));
    if (!isScalar(node) && !isSeq(node) && !isMap(node))
      return { kind: "text", line: keyLine ?? 1, key, text: "", children: [] };
    if (node.anchor) anchors.set(node.anchor, node);
    const base = { line: keyLine ?? lineOf(node.range), key, text: "", children: [] };
    if (isScalar(node)) {
      const text = node.type === "PLAIN" && /^(~|null)$/.test(node.source ?? "") ? "" : (node.source ?? "");
      length += text.length;
      return { ...base, kind: "text", text };
    }
    if (isSeq(node)) return { ...base, kind: "list", children: node.items.map((item) => treeOf(item, "", depth + 1)) };
    const own = node.items.map((pair) => {
      const name = treeOf(pair.key, "", depth + 1);
      return treeOf(pair.value, name.text, depth + 1, name.line);
    });
    const merged = own.flatMap((child) => (child.key === "<<" ? child.children : []));
    return { ...base, kind: "map", children: [...own.filter((child) => child.key !== "<<"), ...merged] };
  }
  const lineOf = (range?: readonly number[] | null): number => lineCounter.linePos(range?.[0] ?? 0).line;

  for (const { errors } of documents) {
    if (!errors[0]) continue;
    if (errors[0].code === "RESOURCE_EXHAUSTION") throw tooComplex();
    const { line, col } = lineCounter.linePos(errors[0].pos[0]);
    throw new UnusableFile("syntax", { format: "YAML", column: col }, line);
  }
  const trees = documents.map((document) => treeOf(document.contents, "", 0));
  return single(trees.filter((tree) => tree.kind !== "text" || tree.text !== ""));
}
