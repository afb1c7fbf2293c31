import type { Grid } from "../../grid.ts";
import { gridOf } from "./records.ts";
import type { Tree } from "./tree.ts";

// Each import starts a process, so a format's parser is loaded only for a file that needs it.
const readYaml = async (text: string): Promise<Tree> => (await import("./yaml.ts")).parseYaml(text);

/** The start of a script that only assigns the data, or passes it to a function. */
const SCRIPT = /^\s*(?:export default|module\.exports ?=|(?:export )?(?:const|let|var) \w+ ?=|\w+\()(?=\s*[[{])/;

/** Also JSON Lines, and the data of a script. */
async function readJson(text: string): Promise<Tree> {
  const { parseJson } = await import("./json.ts");
  const bare = text
    .replace(SCRIPT, "")
    .trimEnd()
    .replace(/\)?;?$/, "");
  const isJsonLines = /^\s*\{.*\}[ \t]*\n\s*\{/.test(bare.slice(0, 100_000));
  const source = isJsonLines ? `[${bare.replace(/\}(?=[ \t]*\n\s*\{)/g, "},")}]` : bare;
  try {
    return parseJson(source);
  } catch (strict) {
    // Bare keys and single quotes are not JSON, but YAML reads them.
    if (!/[{,]\s*(?:\w+|'[^'\n]*'): /.test(source.slice(0, 2000))) throw strict;
    return readYaml(source).catch(() => Promise.reject(strict));
  }
}

/** The cards of JSON or YAML, or nothing for other text. `start` is the text's beginning, without blank space. */
export async function readNested(name: string, text: string, start: string): Promise<Grid | undefined> {
  const isYaml =
    /\.ya?ml$/i.test(name) ||
    (!/\.(csv|tsv)$/i.test(name) && /^(---|\w+:|- )/.test(start) && /^ *- [a-z]\w*:.*\n +\w+:/im.test(start));
  const isJson =
    /^(\[\s*[[{"\]]|\{\s*["}])/.test(start) ||
    SCRIPT.test(start) ||
    (/\.(jsonl?|js)$/i.test(name) && /^[[{/]/.test(start));
  if (isYaml) return gridOf(await readYaml(text));
  return isJson ? gridOf(await readJson(text)) : undefined;
}
