import { expect, test } from "vitest";
import { refArg, refArgSchema } from "../../src/discord/custom-id.ts";
import { channelLink } from "../../src/discord/screens/private.ts";
import { isPrivateChat, ownHome, privateHome } from "../../src/tables/chat.ts";

test.each([
  ["a server's channel", "1903", false, "1903/1915"],
  ["a group DM", privateHome("1915"), true, "@me/1915"],
  ["a server without the bot", privateHome("1915", "1903"), true, "1903/1915"],
  ["a person's own DM", ownHome("1927"), true, "@me/1915"],
])("%s is linked to, and named in a custom id without a digit", (_, home, isPrivate, path) => {
  const chat = { home, channel: "1915" };
  const ref = { home, id: "abc" };
  expect([isPrivateChat(chat), channelLink(chat)]).toEqual([isPrivate, `https://discord.com/channels/${path}`]);
  expect(refArg(ref)).not.toMatch(/\d/);
  expect(refArgSchema.parse(refArg(ref))).toEqual(ref);
});
