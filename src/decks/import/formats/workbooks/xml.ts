import { Parser } from "htmlparser2";
import { MAX_DEPTH } from "../../limits.ts";
import { tooComplex } from "../../problems.ts";
import type { Archive } from "../archive.ts";

export type Attributes = Readonly<Record<string, string | undefined>>;

interface Handlers {
  readonly open?: (name: string, attributes: Attributes) => void;
  /** `path` holds the names of the open elements, the innermost last. */
  readonly text?: (text: string, path: readonly string[]) => void;
  readonly close?: (name: string) => void;
}

/** Streams a member's elements, named without their prefix. Entities that the file declares are not expanded. */
export async function walkXml(archive: Archive, member: string, { open, text, close }: Handlers): Promise<void> {
  const data = await archive.get(member)?.();
  const path: string[] = [];
  const parser = new Parser(
    {
      onopentag(tag, attributes) {
        const name = tag.slice(tag.indexOf(":") + 1);
        path.push(name);
        if (path.length > MAX_DEPTH) throw tooComplex();
        open?.(name, attributes);
      },
      ontext: (content) => text?.(content, path),
      onclosetag() {
        const name = path.pop();
        if (name) close?.(name);
      },
    },
    { xmlMode: true },
  );
  parser.end(data?.toString() ?? "");
}
