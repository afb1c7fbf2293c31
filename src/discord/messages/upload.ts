import { randomUUID } from "node:crypto";
import type { RequestData } from "discord.js";
import type { Rendered } from "./render.ts";

const PICTURE_TYPES = new Map([
  ["png", "image/png"],
  ["jpg", "image/jpeg"],
  ["jpeg", "image/jpeg"],
  ["webp", "image/webp"],
]);

const typeOf = (name: string): string =>
  PICTURE_TYPES.get(name.slice(name.lastIndexOf(".") + 1)) ?? "application/octet-stream";

/**
 * A request with this body and these files, whose names `render` has made plain. discord.js would pass each file
 * through a Blob, a FormData and a web stream, which costs more than the rest of the request.
 */
export function withBody(request: RequestData, body: object, files: Rendered["files"] = []): RequestData {
  if (files.length === 0) return { ...request, body };
  const boundary = randomUUID();
  const partOf = (name: string): string => `--${boundary}\r\nContent-Disposition: form-data; name="${name}"`;
  const parts = files.flatMap(({ name, data }, index) => [
    Buffer.from(`${partOf(`files[${index}]`)}; filename="${name}"\r\nContent-Type: ${typeOf(name)}\r\n\r\n`),
    data,
    Buffer.from("\r\n"),
  ]);
  parts.push(Buffer.from(`${partOf("payload_json")}\r\n\r\n${JSON.stringify(body)}\r\n--${boundary}--\r\n`));
  return {
    ...request,
    body: Buffer.concat(parts),
    passThroughBody: true,
    headers: { ...request.headers, "Content-Type": `multipart/form-data; boundary=${boundary}` },
  };
}
