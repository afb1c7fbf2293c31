import assert from "node:assert/strict";
import { z } from "zod";
import { commands } from "../../../commands/index.ts";
import { customId, nthOf, parseCustomId, refArg } from "../../../src/discord/custom-id.ts";
import { below, oneOf } from "../../../src/engine/chance.ts";
import { anyNumber, anyToken, mutated, times, words } from "../inputs.ts";

const LONGEST_ID = 100;
const components = new Map(commands.flatMap(({ components = {} }) => Object.entries(components)));
const ARGS = words("bcd.table pbc.x ubc.abc pbcsde.table abc 2030-01 0 7 -1 120");

/** Values that fit one place of a component's schema. */
function fitting({ enum: named, const: only, anyOf, pattern = "" }) {
  if (anyOf) return anyOf.flatMap(fitting);
  return named ?? (only ? [only] : ARGS.filter((arg) => new RegExp(pattern).test(arg)));
}

const shapes = [...components].map(([handler, { args }]) => {
  const { prefixItems = [], items } = z.toJSONSchema(args, { io: "input" });
  return { handler, places: prefixItems.map(fitting), rest: items ? fitting(items) : [] };
});

export const customIds = {
  count: 1500,
  make(chance) {
    const { handler, places, rest } = oneOf(chance, shapes);
    const more = rest.length > 0 ? times(below(chance, 4), () => rest) : [];
    const args = [...places, ...more].map((values) => oneOf(chance, values));
    const valid = customId(handler, ...args);
    const odd = oneOf(chance, [anyNumber(chance), anyToken(chance, ARGS), `${"j".repeat(below(chance, 30))}.a`]);
    const id = oneOf(chance, [
      valid,
      mutated(chance, valid, ARGS),
      customId(handler, ...args.toSpliced(below(chance, args.length + 1), 1, odd)),
    ]);
    return { id: id.slice(0, LONGEST_ID), isValid: id === valid };
  },
  check({ id, isValid }) {
    const { handler, args } = parseCustomId(id);
    const parsed = components.get(handler)?.args.safeParse(args);
    assert.ok(parsed?.success || !isValid, "A valid id is refused");
    if (!parsed?.success) return false;
    assert.deepEqual(parseCustomId(nthOf(customId(handler, ...args), 2)), { handler, args });
    assert.equal(parsed.data.length, args.length);
    for (const [at, value] of parsed.data.entries()) {
      if (typeof value === "string") assert.equal(value, args[at]);
      else if (typeof value === "number")
        assert.ok(Number.isSafeInteger(value) && BigInt(value) === BigInt(args[at]), `${args[at]} is read as ${value}`);
      else {
        // A home becomes part of a key in the store.
        assert.match(value.home, /^[pu]?\d+(s\d+)?$/);
        assert.equal(refArg(value), args[at]);
      }
    }
    return true;
  },
};
