import { checkPartition } from "../arguments.ts";
import type { Partition, Scored, Stored } from "../store.ts";

/** The braces are a hash tag: a Cluster keeps all of a partition's keys on one node. */
export function prefixOf(partition: Partition): string {
  checkPartition(partition);
  return `whenabouts:{${partition}}:`;
}

/**
 * A document is the string "version:body". A value that something else wrote has version 0, here as in the commit's
 * script, so that it can still be set aside or replaced.
 */
export function toStored(value: string): Stored {
  const digits = /^\d*/.exec(value.slice(0, 17))?.[0] ?? "";
  return { version: Number(digits), body: value.slice(digits && value[digits.length] === ":" ? digits.length + 1 : 0) };
}

export function toMembers(reply: readonly string[]): Scored[] {
  const members: Scored[] = [];
  for (let at = 0; at < reply.length; at += 2) {
    members.push({ member: String(reply[at]), score: toScore(String(reply[at + 1])) });
  }
  return members;
}

export function toScore(text: string): number {
  if (text === "inf") return Infinity;
  return text === "-inf" ? -Infinity : Number(text);
}
