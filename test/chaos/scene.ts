import { EventEmitter, once } from "node:events";
import { setTimeout as pause } from "node:timers/promises";
import type {
  Channel,
  Guild,
  Interaction,
  LoggedRequest,
  Message,
  Role,
  StandIn,
  User,
} from "../../playground/stand-in/index.ts";
import { type Chance, seeded } from "../../src/engine/chance.ts";
import { DUE_KEY } from "../../src/store/due/due-work.ts";
import { partitionOf, type Store } from "../../src/store/store.ts";
import { MINUTE, SECOND } from "../../src/time.ts";
import type { Figures } from "./figures.ts";

/** So long without getting further, and a scene counts as stuck. */
export const PATIENCE = 4 * MINUTE;
const TRY_AGAIN_AFTER = 4 * SECOND;

/** What all scenes share. */
export interface Stage {
  readonly discord: StandIn;
  /** Only audits look into it. */
  readonly store: Store;
  readonly seed: string;
  readonly figures: Figures;
  /** An earlier release begins the games, and has neither party games nor guesses. */
  readonly isClassic: boolean;
  /** Games are longer, and crowds larger. */
  readonly isLong: boolean;
  /** By their channels and their people. */
  readonly scenes: Map<Channel | User, Scene>;
  /** Resolves when the scene has been played. Its audit follows. */
  perform(scene: Scene): Promise<void>;
}

export interface Sent {
  readonly method: string;
  readonly token: string | undefined;
  /** The body, without emphasis and escapes. */
  readonly text: string;
}

/** People who do one thing in a channel of their own, with all that the bot has sent there and to their DMs. */
export abstract class Scene {
  readonly stage: Stage;
  readonly discord: StandIn;
  readonly channel: Channel;
  readonly chance: Chance;
  readonly sent: Sent[] = [];
  readonly #people: User[] = [];
  readonly #interactions: Interaction[] = [];
  readonly #news = new EventEmitter().setMaxListeners(0);

  constructor(stage: Stage, guild: Guild, name: string) {
    this.stage = stage;
    this.discord = stage.discord;
    this.chance = seeded(`${stage.seed} ${name}`);
    this.channel = stage.discord.addChannel(guild, { name });
    stage.scenes.set(this.channel, this);
  }

  abstract play(): Promise<void>;

  /** What is wrong with it. */
  abstract audit(): Promise<string[]>;

  addPerson(name: string, roles: Role[] = []): User {
    const person = this.discord.addUser({ name, guilds: [this.channel.guild], roles });
    this.#people.push(person);
    this.stage.scenes.set(person, this);
    return person;
  }

  hear({ method, params, body }: LoggedRequest): void {
    // A nonce is a hash, in which anything may stand by chance.
    const text = JSON.stringify({ ...body, nonce: undefined }).replace(/\*|\\\\/g, "");
    this.sent.push({ method, token: params.interaction_token ?? params.webhook_token, text });
    this.#news.emit("request");
  }

  async command(person: User, name: string, options = {}): Promise<Interaction> {
    return this.#note(await this.discord.command(person, this.channel, name, options));
  }

  /** `after` is the number of requests that had been sent by then. */
  async click(person: User, screen: Message, id: string) {
    const after = this.sent.length;
    return { interaction: this.#note(await this.discord.click(person, screen, id)), id, after };
  }

  /** Gives the condition's value once it holds, or when people would try again. */
  async waitFor<T>(condition: () => T, patience = TRY_AGAIN_AFTER): Promise<T> {
    if (condition()) return condition();
    let isLate = false;
    const timer = setTimeout(() => {
      isLate = true;
      this.#news.emit("request");
    }, patience);
    while (!isLate && !condition()) await once(this.#news, "request");
    clearTimeout(timer);
    return condition();
  }

  /** Waits until the bot has none of these jobs left to do soon. Gives the problem, if that never happens. */
  async settle(id: string, kinds: string[]): Promise<string[]> {
    const { store } = this.stage;
    const home = this.channel.guild.id;
    for (const end = Date.now() + PATIENCE; Date.now() < end; await pause(SECOND)) {
      const times = kinds.map((kind) => store.score(partitionOf(home), DUE_KEY, `${kind}:${home}:${id}`));
      if ((await Promise.all(times)).every((at = Infinity) => at > Date.now() + 10 * MINUTE)) return [];
    }
    return ["its due work was never done"];
  }

  /** Frees what the stand-in holds of it. */
  clear(): void {
    const { discord } = this;
    for (const interaction of this.#interactions) discord.forget(interaction);
    for (const person of this.#people) for (const dm of discord.messages(discord.dm(person))) discord.deleteMessage(dm);
    for (const key of [this.channel, ...this.#people]) this.stage.scenes.delete(key);
    discord.deleteChannel(this.channel);
  }

  #note(interaction: Interaction): Interaction {
    this.#interactions.push(interaction);
    this.stage.figures.add("interactions");
    return interaction;
  }
}
