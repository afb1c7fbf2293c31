import { expect, test } from "vitest";
import { refArg, refArgSchema } from "../../src/discord/custom-id.ts";
import { channelLink } from "../../src/discord/screens/private.ts";
import { chatOf, serverOf } from "../../src/tables/chat.ts";

test.each([
  ["a server's channel", "1903", "1903/1915"],
  ["a private chat", undefined, "@me/1915"],
])("%s is linked to, and named in a custom id without a digit", (_, server, path) => {
  const chat = chatOf(server, "1915");
  const ref = { home: chat.home, id: "abc" };
  expect([serverOf(chat.home), channelLink(chat)]).toEqual([server, `https://discord.com/channels/${path}`]);
  expect(refArg(ref)).not.toMatch(/\d/);
  expect(refArgSchema.parse(refArg(ref))).toEqual(ref);
});

test("a private chat shares no home with a server of the same id", () => {
  expect(chatOf(undefined, "1915").home).not.toBe(chatOf("1915", "1915").home);
});
