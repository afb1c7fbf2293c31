import { expect, test } from "vitest";
import { parseRedisUrl } from "../../src/store/redis/url.ts";

const at = (host, port) => ({ host, port });

test.each([
  ["redis://cache", { mode: "single", nodes: [at("cache", 6379)], db: 0, password: undefined, tls: undefined }],
  ["valkey://:p%2Fs:s@w@[::1]:7000/3", { nodes: [at("::1", 7000)], db: 3, username: undefined, password: "p/s:s@w" }],
  ["rediss://bot:pw@cache.example/", { username: "bot", label: "cache.example", tls: { servername: "cache.example" } }],
  ["valkeys://10.0.0.1", { tls: { servername: undefined } }],
  [
    "rediss+cluster://a:1,b?servername=c",
    { mode: "cluster", nodes: [at("a", 1), at("b", 6379)], tls: { servername: "c" } },
  ],
  [
    "redis+sentinel://:pw@a,b:2/main/4?sentinelPassword=x+y=",
    { mode: "sentinel", nodes: [at("a", 26379), at("b", 2)], master: "main", db: 4, sentinelPassword: "x+y=" },
  ],
])("%s is read", (url, expected) => {
  expect(parseRedisUrl(url)).toMatchObject(expected);
});

test.each([
  ["cache:6379", /write it as redis:/],
  ["https://:hunter2@cache", /write it as redis:/],
  ["redis://:hunter2/x@cache", /percent-encoded/],
  ["redis://:hunter2#x@cache", /percent-encoded/],
  ["redis://:hunter2?x@cache", /host or its port/],
  ["redis://:hunter2%@cache", /%25/],
  ["redis://hunter2@cache", /follows a colon/],
  ["redis://:hunter2@", /host or its port/],
  ["redis://[2001:db8:6379]", /host or its port/],
  ["redis://cache:70000", /host or its port/],
  ["redis://cache/hunter2", /database must be a number/],
  ["redis://a,b", /several hosts/],
  ["redis://cache?hunter2", /its options are/],
  ["redis://cache?ca=ca.pem", /with rediss/],
  ["rediss://cache?ca=no-such-hunter2.pem", /"ca" cannot be read/],
  ["redis+sentinel://a,b", /name the master/],
  ["redis+cluster://a/1", /only database 0/],
])("%s is refused without being quoted", (url, message) => {
  expect(() => parseRedisUrl(url)).toThrow(message);
  expect(() => parseRedisUrl(url)).not.toThrow(/hunter2/);
});
