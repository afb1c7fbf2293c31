import { onTestFinished } from "vitest";
import { launchBrowser, openPlayground } from "./browser.ts";
import { type Message, startWorld, type User } from "./world.ts";

/** Five friends, who all read one language, and a phone of 380 × 800 on which any of them looks at the playground. */
export async function friendsOnPhones(locale = "en-US", viewport = { width: 380, height: 800 }) {
  const world = await startWorld({ page: true, pictures: true, start: Date.now() });
  const { discord, playground } = world;
  const people = playground.stage.players;
  people.push(discord.addUser({ name: "Esther" }));
  for (const person of people) person.locale = locale;
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const seat = await openPlayground(browser, playground.url, { viewport });
  const { page } = seat;

  /** The message as this person sees it, once its picture has loaded. */
  async function open(person: User, message: Message) {
    const channel = [world.channel, discord.dm(person)].find(({ messages }) => messages.has(message.id));
    // The page would overwrite the seat that it keeps, so that is set from one of its files.
    await page.goto(new URL("/styles/base.css", playground.url).href);
    await page.evaluate(
      ([playerId, channelId]) => Object.assign(sessionStorage, { playerId, channelId }),
      [person.id, channel.id],
    );
    await page.goto(playground.url);
    const article = page.locator(`#message-${message.id}`);
    await article.waitFor();
    await page.locator("img").evaluateAll((images) => Promise.all(images.map((image) => image.decode())));
    return article;
  }

  return {
    ...{ world, people, seat, open },
    heightOf: async (person: User, message: Message) => (await (await open(person, message)).boundingBox()).height,
  };
}
