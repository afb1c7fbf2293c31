import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { createProgram } from "../../src/cli/program.ts";
import { SETTINGS } from "../../src/config.ts";
import { ROOT } from "../support/processes/process.ts";

const read = (page: string) => readFileSync(join(ROOT, page), "utf8");
const manual = readdirSync(join(ROOT, "docs")).flatMap((name) => (name.endsWith(".md") ? `docs/${name}` : []));
const program = createProgram(async () => {});

/** The lines of code blocks and the spans of code, without comments and the settings in front. */
function commandsIn(text: string) {
  const parts = text.split("```");
  const code = parts.flatMap((part, index) => (index % 2 ? part.split("\n") : (part.match(/`[^`]+`/g) ?? [])));
  return code.map((line) =>
    line
      .replace(/`|\s#.*/g, "")
      .replace(/^\s*([A-Z_]+=("[^"]*"|\S+) )*/, "")
      .trim(),
  );
}

function faultOfArguments(words: string[]) {
  let command = program;
  for (const word of words) {
    if (word.startsWith("--")) {
      if (word !== "--help" && !command.options.some(({ long }) => long === word)) return `there is no ${word}`;
    } else if (command.commands.length > 0 && word !== "COMMAND") {
      command = command.commands.find((each) => each.name() === word);
      if (!command) return `there is no command ${word}`;
    }
  }
}

/** Why it would not run in a checkout, which is all that the README's steps leave. */
function faultOf(line: string) {
  if (/^(npx )?whenabouts( |$)/.test(line)) return "whenabouts is not on PATH: write npm run -s cli --";
  const script = /^npm run (?:-s )?(\S+)/.exec(line)?.[1];
  if (script && !(script in manifest.scripts)) return "there is no such script";
  if (script === "cli" && !line.startsWith("npm run -s cli -- ")) return "npm would take the options, or print too";
  const words = /^(?:npm run -s cli --|docker compose (?:exec|run) .*?bot whenabouts) ([^>|]*)/.exec(line)?.[1];
  return words && faultOfArguments(words.trim().split(/ +/));
}

const faultsIn = (text: string) =>
  commandsIn(text).flatMap((line) => (faultOf(line) ? `${line}: ${faultOf(line)}` : []));

test.each(["README.md", "playground/README.md", ".env.example", ...manual])(
  "the commands in %s run as written",
  (page) => {
    expect(faultsIn(read(page))).toEqual([]);
  },
);

test.each([
  "Run `whenabouts backup games.gz`.",
  "```sh\nSHARD_COUNT=4 whenabouts   # one\n```",
  "`npm run cli doctor --json`",
  "`npm run -s cli -- deck chek FILE`",
  "`npm run -s cli -- restore FILE --force`",
  "`npm run backup`",
])("%j would be found", (text) => {
  expect(faultsIn(text)).toHaveLength(1);
});

test("the hosting page has every command and setting", () => {
  const page = read("docs/hosting.md");
  const names = [...program.commands.map((command) => command.name()), ...SETTINGS];
  expect(names.filter((name) => !page.includes(`\`${name}`))).toEqual([]);
});
