import { expect, it } from "vitest";
import { LIMITS, Limits } from "../../src/community/limits.ts";
import { SECOND } from "../../src/time.ts";
import { opened } from "../store/stores.ts";

const { person, home, period } = LIMITS.posts;

it.each([
  ["person", "home"],
  ["home", "person"],
])("names the limit that lifts last, when the %s's was reached before the %s's", async (first, last) => {
  let now = 0;
  const limits = new Limits(await opened({ now: () => now }));
  async function reach(whose: string) {
    if (whose === "person") for (let use = 0; use < person; use++) await limits.take("posts", "ada", "elsewhere");
    else for (let use = 0; use < home; use++) await limits.take("posts", `other ${use}`, "here");
  }
  await reach(first);
  now += 10 * SECOND;
  await reach(last);
  expect(await limits.take("posts", "ada", "here")).toMatchObject({ whose: last, until: now + period });
});
