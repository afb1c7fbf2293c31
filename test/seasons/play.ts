import { parseCustomId, refArgSchema } from "../../src/discord/custom-id.ts";
import { layOut } from "../../src/engine/quiz/state.ts";
import { HOUR } from "../../src/time.ts";
import { buttonsOf, startWorld, textOf } from "../support/world.ts";

/** A server whose manager and bot may both give the role Champion. */
export async function seasonWorld(options = {}) {
  const world = await startWorld(options);
  const { discord, guild } = world;
  const champion = discord.addRole(guild, { name: "Champion", position: 1 });
  const own = discord.addRole(guild, { permissions: ["ManageRoles"], position: 5, managed: true });
  guild.members.set(discord.bot.id, [own.id]);
  const staff = discord.addRole(guild, { permissions: ["ManageGuild", "ManageRoles"], position: 9 });
  const tess = discord.addUser({ name: "Tess", roles: [staff] });
  const people = world.people("Ada", "Ben", "Cleo");
  const [ada, ben, cleo] = people;
  const season = async (name, values = {}, person = tess) =>
    (await world.command(person, world.channel, `season ${name}`, values)).replies.at(-1);
  return {
    ...{ world, discord, guild, champion, own, staff, tess, people, ada, ben, cleo, season },
    holders: () => people.filter(({ id }) => guild.members.get(id)?.includes(champion.id)).map(({ name }) => name),
    podiums: () =>
      discord
        .messages(world.channel)
        .filter(
          (message) =>
            textOf(message).match(/wins .*!|share the|nobody scored/) &&
            buttonsOf(message).some(({ label }) => label === "Final standings"),
        ),
    /** The rows of the running or latest season, such as "1. Ada · 8". */
    standings: async () => textOf(await season("standings")).match(/^\d+\. .*/gm) ?? [],
    async end() {
      await world.click(tess, await season("end"), "Yes, end it now");
      await world.advance(HOUR);
    },
  };
}

const answersOn = (message) => buttonsOf(message).filter(({ custom_id }) => custom_id?.startsWith("answer:"));

/** Answers the card that a message asks for, from any deck. */
export async function answer(world, person, message, isRight) {
  const buttons = answersOn(message);
  const [ref, number] = parseCustomId(buttons[0].custom_id).args;
  const { table, pool } = await world.bot.services.tables.load(refArgSchema.parse(ref));
  const right = layOut(table.state, Number(number), pool).right.at(-1);
  const button = buttons.find(({ custom_id }) => right.includes(Number(custom_id.split(":").at(-1))) === isRight);
  // A card that ties with the only other one has no wrong gap.
  await world.click(person, message, (button ?? buttons[0]).custom_id);
}

/** Plays a private screen on: so many cards right, and then no further. */
export async function answerRight(world, person, screen, cards) {
  for (let card = 0; card < cards; card++) await answer(world, person, world.discord.current(screen), true);
  return world.discord.current(screen);
}

export async function daily(world, person, cards = 8, channel = world.channel) {
  return answerRight(world, person, (await world.command(person, channel, "daily")).replies.at(-1), cards);
}

/** A self-paced quiz of an hour, in which each person gets so many cards right. */
export async function quiz(world, host, results, options = {}) {
  await world.command(host, world.channel, "quiz open", { closes: "1h", ...options });
  const board = world.board();
  for (const [person, cards] of results)
    await answerRight(world, person, (await world.click(person, board, "Play")).replies.at(-1), cards);
  await world.advance(HOUR);
}
