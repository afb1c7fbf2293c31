import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../support/processes/process.ts";

const manual = readdirSync(join(ROOT, "docs")).flatMap((name) => (name.endsWith(".md") ? `docs/${name}` : []));
const prose = (text: string) => text.replace(/```[\s\S]*?```/g, "");
const captures = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map((match) => match[1]);

/** As GitHub makes them from headings. */
const anchorsOf = (path: string) =>
  captures(prose(readFileSync(path, "utf8")), /^#+ (.*)/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d -]/gu, "")
      .replaceAll(" ", "-"),
  );

function deadEnds(page: string, text = readFileSync(join(ROOT, page), "utf8")) {
  const links = captures(prose(text), /(?:\]\(|src=")(?!https?:)([^)"]+)/g).filter((link) => {
    const [file, anchor] = link.split("#");
    const path = file ? join(ROOT, dirname(page), file) : join(ROOT, page);
    return !existsSync(path) || (anchor && !anchorsOf(path).includes(anchor));
  });
  const bases = ["", "src", dirname(page)];
  const sources = captures(text, /`([\w-]+\/[\w/.-]+\.[tj]s)`/g).filter(
    (file) => !bases.some((base) => existsSync(join(ROOT, base, file))),
  );
  return [...links, ...sources];
}

test.each(["README.md", "playground/README.md", ...manual])("the links and source files in %s exist", (page) => {
  expect(deadEnds(page)).toEqual([]);
});

test.each(["[a](docs/nothing.md)", "[a](docs/hosting.md#nothing)", "`tables/nothing.ts`"])(
  "%j would be found",
  (text) => {
    expect(deadEnds("README.md", text)).toHaveLength(1);
  },
);

test("the README leads to every page", () => {
  const readme = readFileSync(join(ROOT, "README.md"), "utf8");
  expect(manual.filter((page) => !readme.includes(`(${page})`))).toEqual([]);
});
