import { readFileSync } from "node:fs";
import { isIP } from "node:net";
import type { ConnectionOptions } from "node:tls";
import { errorCodeOf } from "../../errors.ts";

interface Node {
  readonly host: string;
  readonly port: number;
}

export interface RedisAddress {
  readonly mode: "single" | "sentinel" | "cluster";
  readonly nodes: readonly Node[];
  /** The hosts and ports alone, safe to print. */
  readonly label: string;
  readonly db: number;
  readonly master?: string;
  readonly username?: string;
  readonly password?: string;
  readonly sentinelUsername?: string;
  readonly sentinelPassword?: string;
  readonly tls?: ConnectionOptions;
}

// The URL class cannot read a list of hosts.
const FORM =
  /^(?:redis|valkey)(s?)(?:\+(sentinel|cluster))?:\/\/(?:([^/?#]*)@)?([^/?#@]*)(?:\/([^?#@]*))?(?:\?([^#]*))?$/i;
const NODE = /^(?:\[([0-9a-f:.]+)\]|([\w.-]+))(?::(\d{1,5}))?$/i;
const TLS_OPTIONS = ["ca", "cert", "key", "servername"];
const SENTINEL_OPTIONS = ["sentinelUsername", "sentinelPassword"];

function modeOf(suffix: string | undefined): RedisAddress["mode"] {
  if (suffix === undefined) return "single";
  return suffix.toLowerCase() === "cluster" ? "cluster" : "sentinel";
}

/** No error quotes the URL: in a malformed one, any part may be the password. */
export function parseRedisUrl(url: string): RedisAddress {
  const match = FORM.exec(url.trim());
  if (!match) throw malformed("write it as redis://user:password@host:6379, with / ? # in a password percent-encoded");
  const [, secure, suffix, credentials = "", hosts = "", path = "", query = ""] = match;
  const mode = modeOf(suffix);
  const nodes = hosts.split(",").map((host) => parseNode(host, mode === "sentinel" ? 26379 : 6379));
  if (mode === "single" && nodes.length > 1)
    throw malformed("several hosts need redis+cluster:// or redis+sentinel://");

  const segments = path.split("/").filter(Boolean).map(decode);
  const master = mode === "sentinel" ? segments.shift() : undefined;
  if (mode === "sentinel" && !master) throw malformed("name the master after the hosts, as in /mymaster");
  const db = segments.join("/") || "0";
  if (!/^\d{1,9}$/.test(db)) throw malformed("the database must be a number, as in /0");
  if (mode === "cluster" && Number(db) !== 0) throw malformed("a cluster has only database 0");

  const options = parseOptions(query, [
    ...(secure ? TLS_OPTIONS : []),
    ...(mode === "sentinel" ? SENTINEL_OPTIONS : []),
  ]);
  const [username = "", ...password] = credentials.split(":");
  if (username && password.length === 0) throw malformed("a password follows a colon, as in redis://:password@host");
  return {
    mode,
    nodes,
    label: hosts,
    db: Number(db),
    master,
    username: decode(username) || undefined,
    password: decode(password.join(":")) || undefined,
    sentinelUsername: options.get("sentinelUsername"),
    sentinelPassword: options.get("sentinelPassword"),
    tls: secure ? tlsOptions(options, mode === "single" ? nodes[0]?.host : undefined) : undefined,
  };
}

function parseNode(text: string, defaultPort: number): Node {
  const [, ipv6, name, digits] = NODE.exec(text) ?? [];
  const host = ipv6 && isIP(ipv6) ? ipv6 : name;
  const port = digits === undefined ? defaultPort : Number(digits);
  if (host === undefined || port < 1 || port > 65535) throw malformed("a host or its port cannot be read");
  return { host, port };
}

/** Not URLSearchParams, which would turn a password's plus signs into spaces. */
function parseOptions(query: string, allowed: readonly string[]): Map<string, string> {
  const options = new Map<string, string>();
  for (const pair of query.split("&").filter(Boolean)) {
    const [name = "", ...value] = pair.split("=");
    if (!allowed.includes(name)) {
      throw malformed(
        `its options are ${TLS_OPTIONS.join(", ")} with rediss, and ${SENTINEL_OPTIONS.join(", ")} with +sentinel`,
      );
    }
    options.set(name, decode(value.join("=")));
  }
  return options;
}

function tlsOptions(options: ReadonlyMap<string, string>, host: string | undefined): ConnectionOptions {
  const read = (name: string): Buffer | undefined => {
    const file = options.get(name);
    try {
      return file === undefined ? undefined : readFileSync(file);
    } catch (error) {
      throw new Error(`The file in REDIS_URL's "${name}" cannot be read (${errorCodeOf(error)})`);
    }
  };
  // Node sends no server name unless asked, and hosted services route by it.
  const servername = options.get("servername") ?? (host && !isIP(host) ? host : undefined);
  return { ca: read("ca"), cert: read("cert"), key: read("key"), servername };
}

function decode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    throw malformed("write a percent sign as %25");
  }
}

function malformed(advice: string): Error {
  return new Error(`REDIS_URL is malformed: ${advice}`);
}
