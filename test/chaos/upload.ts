import { isDeepStrictEqual } from "node:util";
import { type Guild, type Interaction, type Role, textOf } from "../../playground/stand-in/index.ts";
import { deckAddress, deckDocuments, ownDecks } from "../../src/community/decks/stored-decks.ts";
import { SECOND } from "../../src/time.ts";
import { letters } from "../support/decks.ts";
import { miscounted } from "./figures.ts";
import { CARDS, idsOf } from "./reading.ts";
import { PATIENCE, Scene, type Stage } from "./scene.ts";

const ROWS = [...CARDS.values()].map(Object.values);
const FILE = { name: "cards.csv", data: ["event,year,category,note,source", ...ROWS].join("\n") };
const READING_TIME = 15 * SECOND;

const isConfirmed = ({ replies }: Interaction) => replies.some((reply) => textOf(reply).includes("Saved "));

/** Uploads the marked cards and taps Save twice at once, under one new name after another until that is confirmed. */
export class Upload extends Scene {
  /** The deck that was confirmed. */
  deck: string | undefined;
  readonly #staff: Role;
  /** The taps on Save, by deck. */
  readonly #saves = new Map<string, Interaction[]>();

  constructor(stage: Stage, guild: Guild, staff: Role) {
    super(stage, guild, `upload-${guild.name}`);
    this.#staff = staff;
  }

  async play(): Promise<void> {
    for (const end = Date.now() + PATIENCE; !this.deck && Date.now() < end; ) {
      const name = `own-${letters(this.#saves.size).toLowerCase()}`;
      const saves: Interaction[] = [];
      this.#saves.set(name, saves);
      // One person may upload only so often.
      const curator = this.addPerson("Tess", [this.#staff]);
      const { replies, expired } = await this.command(curator, "deck upload", { file: FILE, name });
      if (!expired) await this.waitFor(() => replies.some(textOf), READING_TIME);
      const preview = replies.at(-1);
      const [save] = idsOf(preview, /:years:new$/);
      for (let tries = 0; save && tries < 3 && !this.deck; tries++) {
        const taps = await Promise.all([1, 2].map(() => this.click(curator, preview, save)));
        saves.push(...taps.map(({ interaction }) => interaction));
        if (await this.waitFor(() => saves.some(isConfirmed))) this.deck = name;
      }
      if (!save) await this.waitFor(() => false);
    }
  }

  async audit(): Promise<string[]> {
    const { store, figures } = this.stage;
    const home = this.channel.guild.id;
    const shelf = await ownDecks(store, home);
    const problems = this.deck ? [] : ["no deck was confirmed"];
    for (const [name, saves] of this.#saves) {
      const listed = shelf.filter(({ id }) => id === name);
      const deck = await deckDocuments.get(store, deckAddress(home, name));
      const rows = deck?.cards.map(({ text, from, category, note, source }) => [
        text,
        `${from}`,
        category,
        note,
        source,
      ]);
      const isWhole = isDeepStrictEqual(rows, ROWS) && listed[0]?.cards === ROWS.length;
      const confirmed = saves.filter(isConfirmed).length;
      problems.push(
        ...miscounted(`the confirmations of ${name}`, confirmed, 0, 1),
        ...miscounted(`the decks called ${name}`, listed.length, Math.min(1, confirmed), Math.min(1, saves.length)),
      );
      if ((deck || listed.length > 0) && !isWhole) problems.push(`lost: ${name} is only partly there`);
      figures.add(confirmed ? "decks confirmed as saved" : "uploads that were cut off");
    }
    return problems;
  }
}
