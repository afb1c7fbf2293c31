import assert from "node:assert/strict";
import { isIPv6 } from "node:net";
import { inspect } from "node:util";
import { below, oneOf } from "../../../src/engine/chance.ts";
import { parseRedisUrl, type RedisAddress } from "../../../src/store/redis/url.ts";
import { anyToken, mutated, swollen, times, unfolded, words } from "../inputs.ts";

/** Linux allows no longer variable in an environment. */
const LONGEST_SETTING = 128 * 1024;
const SECRET = "swordfish";
// Addresses are only parsed. None has the options that name a file, which the parser would read.
const FORMS = words(`redis://:PASSWORD@cache.invalid rediss://bot:PASSWORD@cache.invalid:6380/2?servername=a.invalid
  valkey://:PASSWORD@[2001:db8::1]:7000/3 redis+cluster://bot:PASSWORD@a.invalid:1,b.invalid
  valkeys+sentinel://:PASSWORD@a.invalid,b.invalid:2/main/4?sentinelUsername=bot&sentinelPassword=PASSWORD`);
const VOCABULARY = words("redis:// +cluster +sentinel @ : / ? & , % %2 %ff [ ] :: a.invalid");

export const redisUrls = {
  count: 1500,
  make(chance) {
    const noise = () =>
      times(below(chance, 3), () => anyToken(chance, VOCABULARY))
        .join("")
        .toWellFormed();
    const [form, password] = [oneOf(chance, FORMS), noise() + SECRET + noise()];
    const url = form.replaceAll("PASSWORD", () => encodeURIComponent(password));
    const kind = below(chance, 20);
    if (kind < 4) return { url, password };
    if (kind < 9) return { url: form.replaceAll("PASSWORD", () => password), isUnencoded: true };
    if (kind < 10) return { url: swollen(chance, url, VOCABULARY, LONGEST_SETTING) };
    return { url: mutated(chance, url, VOCABULARY) };
  },
  check({ url, password, isUnencoded }) {
    let address: RedisAddress;
    try {
      address = parseRedisUrl(unfolded(url));
    } catch (error) {
      assert.match(error.message, /^REDIS_URL is malformed: /);
      assert.ok(!inspect(error).includes(SECRET), "The error shows the password");
      assert.equal(password, undefined, "A valid address is refused");
      return false;
    }
    if (password) assert.equal(address.password, password);
    // A mutation may rightly make a host of the password, but forgetting to encode it must not.
    if (password || isUnencoded) assert.ok(!address.label.includes(SECRET), "The label shows the password");
    assert.ok(Number.isInteger(address.db) && address.db >= 0 && address.nodes.length > 0);
    for (const { host, port } of address.nodes) {
      assert.ok(/^[\w.-]+$/.test(host) || isIPv6(host), `${host.slice(0, 100)} is no host`);
      assert.ok(Number.isInteger(port) && port > 0 && port < 65_536, `${port} is no port`);
    }
    return true;
  },
};
