import { once } from "node:events";
import { Client, Events, GatewayIntentBits, Partials } from "discord.js";
import { onTestFinished } from "vitest";
import { NO_LIMITS, startStandIn } from "../../playground/stand-in/index.ts";
import { PATIENT } from "../support/harness/patience.ts";

export const V2 = 1 << 15;
export const text = (content) => ({ type: 10, content });
export const button = (label, more = {}) => ({ type: 2, style: 1, label, custom_id: label, ...more });
export const row = (...components) => ({ type: 1, components });
export const v2 = (...components) => ({ flags: V2, components });

/** Logs an unmodified discord.js client in. */
export async function logIn({ apiUrl, token }) {
  const client = new Client({
    intents: [GatewayIntentBits.Guilds],
    partials: [Partials.Channel],
    rest: { api: apiUrl },
  });
  await Promise.all([once(client, Events.ClientReady), client.login(token)]);
  return client;
}

/** A stand-in with one server, channel and user, and a way to send it raw requests. */
export async function scene(options = {}) {
  const discord = await startStandIn({ ...NO_LIMITS, ...PATIENT, ...options });
  onTestFinished(() => discord.close());
  const guild = discord.addGuild();
  const channel = discord.addChannel(guild);
  const ada = discord.addUser({ name: "Ada" });
  async function call(method, path, body = undefined, token = discord.token) {
    const isForm = body instanceof FormData;
    const response = await fetch(`${discord.apiUrl}/v10${path}`, {
      method,
      headers: { authorization: `Bot ${token}`, ...(!isForm && { "content-type": "application/json" }) },
      body: isForm ? body : JSON.stringify(body),
    });
    const json = response.status === 204 ? undefined : await response.json();
    return { status: response.status, code: json?.code, json, headers: response.headers };
  }
  const post = (body, to = channel) => call("POST", `/channels/${to.id}/messages`, body);
  const register = (commands) => call("PUT", `/applications/${discord.bot.id}/commands`, commands);
  return { discord, guild, channel, ada, call, post, register };
}

/** The same, with a client that has registered `commands` and passes interactions to `handle`. */
export async function sceneWithClient(commands = [], handle = (_interaction) => {}, options = {}) {
  const made = await scene(options);
  const client = await logIn(made.discord);
  onTestFinished(() => client.destroy());
  await client.application.commands.set(commands);
  client.on(Events.InteractionCreate, handle);
  return { ...made, client };
}
