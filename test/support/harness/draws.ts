let seed = "";
const drawn = new Map<number, number>();

export function reseed(next: string) {
  seed = next;
  drawn.clear();
}

/** Draws of each size are counted apart, so that a lease taken a moment sooner does not change the deal. */
export function nextDraw(size: number) {
  drawn.set(size, (drawn.get(size) ?? 0) + 1);
  return `${seed}:${size}:${drawn.get(size)}`;
}
