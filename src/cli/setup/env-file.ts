import { randomUUID } from "node:crypto";
import { existsSync, readFileSync, realpathSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { encodingOfEnvFile, parseEnvFile } from "../../config.ts";

/** A byte order mark may stand before the first line. */
const TOKEN_LINE = /^((?:\uFEFF|\u00EF\u00BB\u00BF)?[ \t]*(?:export +)?DISCORD_TOKEN[ \t]*=)[ \t]*[^\s#]*/gm;

function withToken(bytes: Buffer, token: string): Buffer {
  // Latin-1 gives every byte back as it was, also those that are not UTF-8.
  const encoding = encodingOfEnvFile(bytes) === "utf-8" ? "latin1" : "utf16le";
  const text = bytes.toString(encoding);
  const newline = text.includes("\r\n") ? "\r\n" : "\n";
  const replaced = text.replace(TOKEN_LINE, (_, name: string) => name + token);
  const appended = `${text}${/[^\n]$/.test(text) ? newline : ""}DISCORD_TOKEN=${token}${newline}`;
  const wanted = { ...parseEnvFile(bytes), DISCORD_TOKEN: token };
  // What looks like the token's line may lie inside another setting's quotes.
  const edited = [replaced, appended]
    .map((candidate) => Buffer.from(candidate, encoding))
    .find((candidate) => isDeepStrictEqual({ ...parseEnvFile(candidate) }, wanted));
  if (!edited) throw new Error("one of its lines is not NAME=value, or has a quote that is not closed");
  return edited;
}

/** Changes nothing else in the file, and replaces it whole or not at all. Only its owner can then read it. */
export function saveToken(file: string, token: string): void {
  const exists = existsSync(file);
  const target = exists ? realpathSync(file) : file;
  const bytes = withToken(exists ? readFileSync(target) : Buffer.alloc(0), token);
  const draft = `${target}.${randomUUID()}`;
  try {
    writeFileSync(draft, bytes, { mode: 0o600, flag: "wx", flush: true });
    renameSync(draft, target);
  } finally {
    rmSync(draft, { force: true });
  }
}
