import type { Channel, Message } from "./model.ts";
import { may } from "./permissions.ts";
import { flatten } from "./schemas/components.ts";
import type { MessageBody } from "./schemas/message.ts";
import type { World } from "./world.ts";

/** The people whom a message highlights: named in it, allowed, and able to see it. */
export function mentionedUsers(
  world: World,
  channel: Channel,
  message: Message,
  allowed: NonNullable<MessageBody["allowed_mentions"]>,
): string[] {
  const displays = flatten(message.components).map((c) => (c.type === 10 ? c.content : ""));
  const text = [message.content, ...displays].join("\n").replace(/\\.|```.*?```|`[^`]+`/gs, " ");
  const members = channel.guild?.members ?? new Map<string, string[]>();
  const ids = new Set<string>();
  const mayMentionAll = may(channel, world.bot.id, "MentionEveryone");
  for (const [, mark, id = ""] of text.matchAll(/<@([!&]?)(\d+)>/g)) {
    const kind = mark === "&" ? "roles" : "users";
    if (!allowed.parse?.includes(kind) && !allowed[kind]?.includes(id)) continue;
    if (kind === "users") ids.add(id);
    else if (mayMentionAll || channel.guild?.roles.get(id)?.mentionable)
      for (const [member, roles] of members) if (roles.includes(id)) ids.add(member);
  }
  const callsEveryone = allowed.parse?.includes("everyone") && /@(everyone|here)/.test(text);
  if (callsEveryone && mayMentionAll) {
    for (const member of members.keys()) ids.add(member);
  }
  const reader = message.visibleTo ?? channel.recipient?.id;
  return [...ids].filter((id) => world.users.has(id) && (reader ? id === reader : may(channel, id, "ViewChannel")));
}
