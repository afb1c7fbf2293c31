import { expect, test } from "vitest";
import { AnswerBatches } from "../../src/tables/answers/batches.ts";

const TABLE = { home: "1", id: "a" };
const by = (user: string) => ({ actor: { user } });

test("answers that arrive during a commit share the next, up to someone's second answer", async () => {
  const commits = [];
  const batches = new AnswerBatches(async (_, answers) => {
    const users = answers.map(({ actor }) => actor.user);
    commits.push(users.join(" "));
    return users;
  });
  const users = ["ada", "ben", "cleo", "ben", "dan"];
  expect(await Promise.all(users.map((user) => batches.add(TABLE, by(user))))).toEqual(users);
  expect(commits).toEqual(["ada", "ben cleo", "ben dan"]);
});

test("a failed commit fails those who wait behind it, but neither another table nor a later answer", async () => {
  let commits = 0;
  const batches = new AnswerBatches(async (_, answers) => {
    if (commits++ === 0) throw new Error("The store is down");
    return answers.map(() => "stored");
  });
  const tables = [TABLE, TABLE, { ...TABLE, id: "b" }];
  const settled = await Promise.allSettled(tables.map((table, n) => batches.add(table, by(`user ${n}`))));
  expect(settled.map(({ status }) => status)).toEqual(["rejected", "rejected", "fulfilled"]);
  expect(await batches.add(TABLE, by("ada"))).toBe("stored");
});
