/** A JSON or YAML value. Every scalar is text, so YAML's 007 and No stay what they are. */
export interface Tree {
  readonly kind: "text" | "list" | "map";
  readonly line: number;
  /** Its key in a map; empty in a list. */
  readonly key: string;
  readonly text: string;
  readonly children: Tree[];
}

/** A file with several values or documents is a list of them. */
export const single = (trees: Tree[]): Tree =>
  trees.length === 1 && trees[0] ? trees[0] : { kind: "list", line: 1, key: "", text: "", children: trees };
