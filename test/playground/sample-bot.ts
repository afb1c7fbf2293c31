import { createCanvas } from "@napi-rs/canvas";
import { Events, MessageFlags } from "discord.js";
import { onTestFinished } from "vitest";
import { startPlayground } from "../../playground/index.ts";
import { PATIENT } from "../support/harness/patience.ts";
import { button, logIn, row, text, V2, v2 } from "./scene.ts";

const option = (name, type, more = {}) => ({ name, description: `The ${name}`, type, ...more });
const choice = (name) => ({ name, value: name.toLowerCase() });
const menuItem = (label) => ({ label, value: label.toLowerCase() });

const COMMANDS = [
  { name: "chronology", description: "Open a lobby", description_localizations: { de: "Eine Runde eröffnen" } },
  { name: "rules", description: "Learn the games" },
  { name: "say", description: "Repeat a text", options: [option("text", 3, { required: true })] },
  { name: "upload", description: "Send a file back", options: [option("file", 11, { required: true })] },
  { name: "broken", description: "Send what Discord refuses" },
  {
    name: "quiz",
    description: "Quizzes",
    options: [
      option("live", 1, {
        options: [
          option("decks", 3, { autocomplete: true }),
          option("target", 4, { min_value: 3 }),
          option("preset", 3, { choices: [choice("Short"), choice("Classic")] }),
          ...[option("timed", 5), option("host", 6), option("place", 7), option("role", 8)],
        ],
      }),
    ],
  },
];

const REPORT = {
  custom_id: "report",
  title: "Report a card",
  components: [
    text("Tell us **what** is wrong."),
    { type: 18, label: "Reason", component: { type: 4, custom_id: "why", style: 2 } },
    { type: 18, label: "Part", component: { type: 21, custom_id: "part", options: ["Date", "Text"].map(menuItem) } },
  ],
};

function picture() {
  const canvas = createCanvas(600, 200);
  Object.assign(canvas.getContext("2d"), { fillStyle: "#c9a227" }).fillRect(0, 0, 600, 200);
  return canvas.toBuffer("image/png");
}

function lobby(names, commandId) {
  const media = { url: "attachment://row.png" };
  const eras = ["Ancient", "Medieval", "Modern"].map(menuItem);
  const components = [
    text(`## Chronology\nPlayers: ${names}\n-# Since <t:86400:D> · see </rules:${commandId}> · ||1969||`),
    { type: 9, components: [text("**Moon** landing\n- one\n- two")], accessory: { type: 11, media } },
    { type: 12, items: [{ media, description: "The row" }] },
    { type: 14 },
    { type: 9, components: [text("Is a card wrong?")], accessory: button("Report", { style: 4 }) },
    row({ type: 3, custom_id: "era", placeholder: "Pick an era", options: eras }),
    row({ type: 3, custom_id: "eras", placeholder: "Pick several", options: eras, max_values: 3 }),
    row(
      button("Join", { style: 3 }),
      button("Deal"),
      button("Thread", { style: 2 }),
      button("Start", { disabled: true }),
    ),
  ];
  return {
    ...v2({ type: 17, accent_color: 0xc9a227, components }),
    files: [{ name: "row.png", attachment: picture() }],
  };
}

async function handle(i) {
  const whisper = (content) => i.reply({ content, flags: MessageFlags.Ephemeral });
  if (i.isAutocomplete()) {
    return i.respond(["Nature", "Art"].map(choice).filter(({ value }) => value.startsWith(i.options.getFocused())));
  }
  if (i.isModalSubmit()) return whisper(`${i.fields.getField("part").value}: ${i.fields.getTextInputValue("why")}`);
  if (i.isStringSelectMenu()) return whisper(`Picked ${i.values.join(" and ")}`);
  switch (i.commandName ?? i.customId) {
    case "chronology":
      return i.reply(lobby(`${i.user}`, i.commandId));
    case "Join":
      return i.update(lobby(`${i.message.interactionMetadata.user}, ${i.user}`, i.message.id));
    case "Report":
      return i.showModal(REPORT);
    case "Deal":
      return i.user.send("Your hand").then(
        () => i.deferUpdate(),
        (error) => whisper(`No DM: ${error.code}`),
      );
    case "Thread":
      return whisper(`Go to ${await i.channel.threads.create({ name: "Table 1" })}`);
    case "rules":
      return whisper(`Rules in ${i.locale}`);
    case "say":
      return i.reply(v2(text(i.options.getString("text"))));
    case "quiz": {
      const show = ({ name, value, user, role, channel }) =>
        `${name}=${user?.username ?? role?.name ?? channel?.name ?? JSON.stringify(value)}`;
      return i.reply(`Quiz ${i.options.data[0].options.map(show).join(" ")}`);
    }
    case "upload": {
      const { name, url } = i.options.getAttachment("file");
      const files = [{ name, attachment: Buffer.from(await (await fetch(url)).arrayBuffer()) }];
      return i.reply({ flags: V2, components: [{ type: 13, file: { url: `attachment://${name}` } }], files });
    }
    case "broken":
      return i.reply(v2(row(button("Same"), button("Same")))).catch(() => whisper("That failed"));
  }
}

/** A playground with a small bot that uses every kind of component. */
export async function playgroundWithBot() {
  const playground = await startPlayground({ port: 0, ...PATIENT });
  const client = await logIn(playground);
  client.on(Events.InteractionCreate, handle);
  await client.application.commands.set(COMMANDS);
  onTestFinished(async () => {
    await client.destroy();
    await playground.close();
  });
  return playground;
}
