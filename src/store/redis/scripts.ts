import { createHash } from "node:crypto";
import { wholeTtl } from "../arguments.ts";
import type { Check, Write } from "../store.ts";

export interface Script {
  readonly lua: string;
  readonly sha: string;
}

function script(lua: string): Script {
  return { lua, sha: createHash("sha1").update(lua).digest("hex") };
}

/**
 * A document is the string "version:body", which takes less memory than a hash. Redis does not roll a script back, so
 * everything that can fail comes before the first write.
 */
export const COMMIT = script(`
local call, checks, SET = redis.call, tonumber(ARGV[1]), -1
local held, versions = {}, {}
local function version(key)
  return held[key] or tonumber(string.match(call('GETRANGE', key, '0', '16'), '^%d+')) or 0
end

for i = 1, checks do
  local key = KEYS[i]
  held[key] = version(key)
  if held[key] ~= tonumber(ARGV[i + 1]) then return 0 end
end

local at = checks + 2
for i = checks + 1, #KEYS do
  local key, op = KEYS[i], ARGV[at]
  if op == 'put' then
    local current = version(key)
    if current == SET then return redis.error_reply('WRONGTYPE not a document') end
    held[key] = tonumber(ARGV[at + 2]) or current + 1
    versions[i] = held[key]
  elseif op == 'delete' then
    held[key] = 0
  elseif op ~= 'expire' then
    if not held[key] then
      call('ZCARD', key)
    elseif held[key] > 0 then
      return redis.error_reply('WRONGTYPE not a sorted set')
    end
    if op == 'add' then held[key] = SET end
  end
  at = at + 4
end

at = checks + 2
for i = checks + 1, #KEYS do
  local key, op, text, ttl = KEYS[i], ARGV[at], ARGV[at + 1], ARGV[at + 3]
  if op == 'put' then
    local value = string.format('%.0f:', versions[i]) .. text
    if ttl == '' then call('SET', key, value) else call('SET', key, value, 'PX', ttl) end
  elseif op == 'add' then
    call('ZADD', key, ARGV[at + 2], text)
    if ttl ~= '' then call('PEXPIRE', key, ttl) end
  elseif op == 'expire' then
    call('PEXPIRE', key, ttl)
  elseif op == 'remove' then
    call('ZREM', key, text)
  else
    call('UNLINK', key)
  end
  at = at + 4
end
return 1
`);

/** Each write has four arguments: what to do, the body or member, the version or score, and the time to live. */
export function commitArguments(prefix: string, checks: readonly Check[], writes: readonly Write[]): string[] {
  const args = [String(checks.length + writes.length)];
  for (const { key } of checks) args.push(prefix + key);
  for (const { key } of writes) args.push(prefix + key);
  args.push(String(checks.length));
  for (const { version } of checks) args.push(String(version));
  for (const write of writes) {
    if (write.op === "put") args.push("put", write.body, String(write.version ?? ""), ttlArgument(write.ttl));
    else if (write.op === "add") args.push("add", write.member, scoreArgument(write.score), ttlArgument(write.ttl));
    else if (write.op === "expire") args.push("expire", "", "", ttlArgument(write.ttl));
    else args.push(write.op, write.op === "remove" ? write.member : "", "", "");
  }
  return args;
}

function ttlArgument(ttl: number | undefined): string {
  return ttl === undefined ? "" : String(wholeTtl(ttl));
}

export function scoreArgument(score: number): string {
  if (Number.isFinite(score)) return String(score);
  return score > 0 ? "+inf" : "-inf";
}

/**
 * Reads the keys at one moment, the smallest first, until ARGV[1] bytes are used. For each key it gives its time to live
 * and its value, or 0 if it is left unread, or nothing if it has gone. The smallest is read whatever its size.
 */
export const READ_ENTRIES = script(`
local call, room, MEMBER_BYTES = redis.call, tonumber(ARGV[1]), 64
local replies, sizes, isSet, order = {}, {}, {}, {}
for i, key in ipairs(KEYS) do
  local kind = call('TYPE', key).ok
  replies[i], isSet[i] = false, kind == 'zset'
  if isSet[i] or kind == 'string' then
    replies[i], order[#order + 1] = 0, i
    sizes[i] = isSet[i] and call('ZCARD', key) * MEMBER_BYTES or call('STRLEN', key)
  end
end

table.sort(order, function(a, b) return sizes[a] < sizes[b] end)
for rank, i in ipairs(order) do
  room = room - sizes[i]
  if room < 0 and rank > 1 then break end
  local key = KEYS[i]
  replies[i] = { call('PTTL', key), isSet[i] and call('ZRANGE', key, 0, -1, 'WITHSCORES') or call('GET', key) }
end
return replies
`);

/** A script, because its key sends every process to the same node of a cluster. */
export const READ_TIME = script("return redis.call('TIME')");
