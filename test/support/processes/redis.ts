import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Redis } from "ioredis";
import { until } from "../until.ts";

const runs = (binary: string, flag = "--version") => spawnSync(binary, [flag]).status === 0;

export const valkeyServer = process.env.VALKEY_SERVER || "valkey-server";
export const hasRedis = runs("redis-server");
export const hasValkey = () => runs(valkeyServer);
export const hasOpenssl = () => runs("openssl", "version");

export interface RedisOptions {
  /** Append-only and synced, so that every answered write outlives `kill()`. Otherwise a restart starts empty. */
  readonly appendOnly?: boolean;
  readonly password?: string;
  /** TLS only, with a certificate made for the test. */
  readonly tls?: boolean;
  readonly binary?: string;
  /** More lines of redis.conf. */
  readonly config?: readonly string[];
  readonly sentinel?: boolean;
  readonly cluster?: boolean;
}

export type RedisServer = Awaited<ReturnType<typeof startRedis>>;

const children = new Set<ReturnType<typeof spawn>>();
process.once("exit", () => {
  for (const child of children) child.kill("SIGKILL");
});

/** Ports below the range that the system gives to outgoing connections, so that none is taken during a restart. */
export async function freePort(): Promise<number> {
  for (;;) {
    const port = 10_000 + Math.floor(Math.random() * 22_000);
    const server = createServer().listen(port, "127.0.0.1");
    try {
      await once(server, "listening");
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === "EADDRINUSE") continue;
      throw error;
    }
    await new Promise((resolve) => server.close(resolve));
    return port;
  }
}

let certificate: { ca: Buffer; key: Buffer } | undefined;

/** Every server of a process shares one self-signed certificate, so that they trust each other. */
function tlsConfig(dir: string, port: number) {
  if (!certificate) {
    const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2 -subj /CN=whenabouts";
    const rest = "-addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out ca.pem";
    execFileSync("openssl", `${request} ${rest}`.split(" "), { cwd: dir, stdio: "ignore" });
    certificate = { ca: readFileSync(join(dir, "ca.pem")), key: readFileSync(join(dir, "key.pem")) };
  }
  writeFileSync(join(dir, "ca.pem"), certificate.ca);
  writeFileSync(join(dir, "key.pem"), certificate.key);
  const files = ["tls-cert-file ca.pem", "tls-ca-cert-file ca.pem", "tls-key-file key.pem"];
  return ["port 0", `tls-port ${port}`, ...files, "tls-auth-clients no", "tls-cluster yes", "tls-replication yes"];
}

/** A server of its own, on a free loopback port and in a temporary folder. */
export async function startRedis(options: RedisOptions = {}) {
  for (;;) {
    try {
      return await startOnSomePort(options);
    } catch (error) {
      // Another process took the port after it was found free.
      if (!/already in use/i.test(String(error))) throw error;
    }
  }
}

async function startOnSomePort(options: RedisOptions) {
  const dir = mkdtempSync(join(tmpdir(), "whenabouts-redis-"));
  const port = await freePort();
  const busPort = options.cluster ? await freePort() : undefined;
  const config = [
    "bind 127.0.0.1",
    ...(options.tls ? tlsConfig(dir, port) : [`port ${port}`]),
    ...(options.sentinel ? [] : ['save ""']),
    ...(options.appendOnly ? ["appendonly yes", "appendfsync always"] : []),
    ...(options.password ? [`requirepass ${JSON.stringify(options.password)}`] : []),
    ...(busPort ? ["cluster-enabled yes", `cluster-port ${busPort}`] : []),
    ...(options.config ?? []),
  ];
  writeFileSync(join(dir, "redis.conf"), `${config.join("\n")}\n`);
  let child: ReturnType<typeof spawn> | undefined;

  function launch() {
    const args = [join(dir, "redis.conf"), ...(options.sentinel ? ["--sentinel"] : [])];
    const started = spawn(options.binary ?? "redis-server", args, { cwd: dir });
    child = started;
    children.add(started);
    return new Promise<void>((resolve, reject) => {
      let output = "";
      const read = (chunk: Buffer) => {
        output = output.slice(-4000) + chunk;
        if (/Ready to accept connections|\+monitor master/i.test(output)) resolve();
      };
      started.stdout.on("data", read);
      started.stderr.on("data", read);
      started.on("error", reject).on("close", () => {
        children.delete(started);
        reject(new Error(`The server did not start:\n${output}`));
      });
    });
  }

  /** kill -9. The folder stays for `restart()`. */
  async function kill() {
    if (!child || !children.has(child)) return;
    child.kill("SIGKILL");
    await once(child, "close");
  }

  await launch();
  const caFile = options.tls ? join(dir, "ca.pem") : undefined;
  return {
    url: urlOf("", [port], options.password, caFile),
    caFile,
    port,
    busPort,
    kill,
    /** Comes back on the same port, after a kill -9 if it is still running. */
    async restart() {
      await kill();
      await launch();
    },
    async stop() {
      await kill();
      rmSync(dir, { recursive: true, force: true });
    },
    /** Keeps its connections and answers nothing, like a machine that has dropped off the network. */
    freeze: () => void child?.kill("SIGSTOP"),
    thaw: () => void child?.kill("SIGCONT"),
    /** One command on a connection of its own. */
    async call<Reply = string>(command: string, ...args: (string | number)[]) {
      const tls = options.tls ? { ca: certificate?.ca } : undefined;
      const client = new Redis({ host: "127.0.0.1", port, password: options.password, tls, protocol: 2 });
      try {
        return (await client.call(command, ...args)) as Reply;
      } finally {
        client.disconnect();
      }
    },
  };
}

function urlOf(mode: string, ports: number[], password?: string, caFile?: string) {
  const secret = password && encodeURIComponent(password);
  const hosts = ports.map((port) => `127.0.0.1:${port}`).join(",");
  const sentinel = mode === "+sentinel";
  const query = [caFile && `ca=${encodeURIComponent(caFile)}`, sentinel && secret && `sentinelPassword=${secret}`];
  const rest = `${sentinel ? "/main" : ""}?${query.filter(Boolean).join("&")}`.replace(/\?$/, "");
  return `redis${caFile ? "s" : ""}${mode}://${secret ? `:${secret}@` : ""}${hosts}${rest}`;
}

function group(mode: string, seeds: RedisServer[], servers: RedisServer[], password?: string) {
  const ports = seeds.map(({ port }) => port);
  return {
    url: urlOf(mode, ports, password, seeds[0]?.caFile),
    stop: async () => void (await Promise.all(servers.map((server) => server.stop()))),
  };
}

/** Three masters that share the slots. */
export async function startCluster(options: RedisOptions = {}) {
  const nodes = await Promise.all([0, 1, 2].map(() => startRedis({ ...options, cluster: true })));
  for (const [index, node] of nodes.entries()) {
    await node.call("CLUSTER", "ADDSLOTSRANGE", index * 5462, Math.min(index * 5462 + 5461, 16383));
    await node.call("CLUSTER", "SET-CONFIG-EPOCH", index + 1);
  }
  for (const [index, node] of nodes.entries()) {
    for (const other of nodes.slice(0, index)) {
      await node.call("CLUSTER", "MEET", "127.0.0.1", other.port, other.busPort ?? 0);
    }
  }
  for (const node of nodes) {
    await until("the cluster is up", async () => /cluster_state:ok/.test(await node.call("CLUSTER", "INFO")));
  }
  return { ...group("+cluster", nodes, nodes, options.password), nodes };
}

/** A master, its replica and three Sentinels, ready to fail over a second after `master.kill()`. */
export async function startSentinel({ password, tls }: Pick<RedisOptions, "password" | "tls"> = {}) {
  const secret = JSON.stringify(password);
  const config = ["repl-diskless-sync-delay 0", ...(password ? [`masterauth ${secret}`] : [])];
  const master = await startRedis({ password, tls, config });
  const replica = await startRedis({ password, tls, config: [...config, `replicaof 127.0.0.1 ${master.port}`] });
  await until("the replica follows", async () => /master_link_status:up/.test(await replica.call("INFO")));
  const watch = [
    `sentinel monitor main 127.0.0.1 ${master.port} 2`,
    "sentinel down-after-milliseconds main 1000",
    "sentinel failover-timeout main 3000",
    ...(password ? [`sentinel auth-pass main ${secret}`] : []),
  ];
  const sentinels = await Promise.all(
    [0, 1, 2].map(() => startRedis({ password, tls, sentinel: true, config: watch })),
  );
  for (const sentinel of sentinels) {
    await until("the Sentinels have met", async () => /slaves=1,sentinels=3/.test(await sentinel.call("INFO")));
  }
  return { ...group("+sentinel", sentinels, [master, replica, ...sentinels], password), master, replica, sentinels };
}
