import { posix } from "node:path";
import type { DeckCard } from "../../deck.ts";
import type { Opened } from "../formats/open-file.ts";
import { MAX_DECK_PIXELS, MAX_PICTURE_PIXELS, MAX_PICTURES } from "../limits.ts";
import { excerpt, type Problem, UnusableFile, warning } from "../problems.ts";
import type { Entry } from "../rows/rows.ts";
import { encodeAnew, hashOf } from "./encode.ts";

/** JPEG, PNG, GIF, WebP and BMP. No SVG: it is a program for the renderer, and can name addresses. */
const SIGNATURE = /^(ffd8ff|89504e47|47494638|52494646.{8}57454250|424d)/;

/** The hash of the stored picture, or the end of the key of the warning. */
interface Outcome {
  readonly hash?: string;
  readonly trouble?: "unreadable" | "huge" | "budget";
}

/** People name a picture by its path, its file name, or that without the extension, and in any case. */
function finder(bundle: Opened["bundle"]): (name: string) => string | undefined {
  const plain = (path: string): string => path.replaceAll("\\", "/").normalize().toLowerCase();
  const paths = new Map<string, string | undefined>();
  for (const path of bundle?.archive.keys() ?? []) {
    const { base, name } = posix.parse(plain(path));
    const short = /\.(jpe?g|png|gif|webp|bmp)$/i.test(base) ? [base, name] : [base];
    for (const key of short) paths.set(key, paths.has(key) ? undefined : path);
    paths.set(posix.join("/", plain(path)), path);
  }
  return (name) =>
    [
      posix.join("/", plain(bundle?.folder ?? ""), plain(name)),
      posix.join("/", plain(name)),
      posix.basename(plain(name)),
    ]
      .map((key) => paths.get(key))
      .find(Boolean);
}

/** Gives the cards their pictures. A picture that cannot be used is a warning, and its card stays. */
export async function addPictures(
  entries: readonly Entry[],
  bundle: Opened["bundle"],
): Promise<{ cards: DeckCard[]; pictures: Map<string, Uint8Array>; problems: Problem[] }> {
  const find = finder(bundle);
  const isAddress = (name: string): boolean => /^(https?:|\/\/|data:|www\.|<)/i.test(name);
  const paths = entries.map(({ pictureName }) =>
    pictureName && !isAddress(pictureName) ? find(pictureName) : undefined,
  );
  const wanted = new Set(paths.filter((path) => path !== undefined));
  if (wanted.size > MAX_PICTURES) throw new UnusableFile("too-many-pictures", { limit: MAX_PICTURES });

  const pictures = new Map<string, Uint8Array>();
  const outcomes = new Map<string | undefined, Outcome>();
  let pixels = 0;
  async function convert(path: string): Promise<Outcome> {
    const data = await bundle?.archive.get(path)?.();
    if (!data || !SIGNATURE.test(data.toString("hex", 0, 12))) return { trouble: "unreadable" };
    const { pixelsOf, withoutComments } = await import("./bounds.ts");
    const own = pixelsOf(data);
    if (own > MAX_PICTURE_PIXELS) return { trouble: "huge" };
    pixels += own;
    if (pixels > MAX_DECK_PIXELS) return { trouble: "budget" };
    const encoded = await encodeAnew(path, withoutComments(data));
    pictures.set(hashOf(encoded), encoded);
    return { hash: hashOf(encoded) };
  }
  for (const path of wanted) outcomes.set(path, await convert(path).catch((): Outcome => ({ trouble: "unreadable" })));

  const problems: Problem[] = [];
  const cards = entries.map(({ line, card, pictureName }, at): DeckCard => {
    const { hash, trouble = isAddress(pictureName) ? "address" : "missing" } = outcomes.get(paths[at]) ?? {};
    if (hash) return { ...card, picture: { kind: "photo", hash } };
    const args = { name: excerpt(pictureName), limit: MAX_PICTURE_PIXELS / 1e6 };
    if (pictureName) problems.push(warning(line, `picture-${trouble}`, args));
    return card;
  });
  return { cards, pictures, problems };
}
