import { PARTITIONS, type Partition, type Range, type Write } from "./store.ts";

/** What both back ends refuse or round before they touch data, so that they agree and no commit fails halfway. */

export function checkPartition(partition: Partition): void {
  if (!Number.isInteger(partition) || partition < 0 || partition >= PARTITIONS) {
    throw new RangeError(`There is no partition ${partition}`);
  }
}

export function checkWrites(writes: readonly Write[]): void {
  for (const write of writes) {
    if (write.op === "delete" || write.op === "remove") continue;
    if (write.ttl !== undefined && !Number.isSafeInteger(Math.ceil(write.ttl))) {
      throw new RangeError(`${write.key} cannot expire in ${write.ttl} ms`);
    }
    if (write.op === "add") {
      if (Number.isNaN(write.score)) throw new RangeError(`A score in ${write.key} is not a number`);
    } else if (write.op === "put" && !isVersion(write.version ?? 1)) {
      throw new RangeError(`${write.key} cannot have version ${write.version}`);
    }
  }
}

const isVersion = (version: number): boolean => Number.isSafeInteger(version) && version > 0;

/** Redis takes only whole, positive milliseconds. */
export function wholeTtl(ttl: number): number {
  return Math.max(1, Math.ceil(ttl));
}

export function fullRange(range: Range = {}): Required<Range> {
  const { min = -Infinity, max = Infinity, offset = 0, limit = Infinity, reverse = false } = range;
  if (Number.isNaN(min) || Number.isNaN(max)) throw new RangeError("A range's bound is not a number");
  if (!isCount(offset) || !(isCount(limit) || limit === Infinity)) {
    throw new RangeError(`A range cannot skip ${offset} members and take ${limit}`);
  }
  return { min, max, offset, limit, reverse };
}

function isCount(value: number): boolean {
  return Number.isSafeInteger(value) && value >= 0;
}

export class WrongKind extends TypeError {
  constructor() {
    super("A key names a document or a sorted set, never both");
  }
}
