import type { Command, CommandContext } from "../src/discord/command.ts";
import { named, slashCommand } from "../src/discord/definitions.ts";
import { limited } from "../src/discord/limits/limited.ts";
import { myGamesMessage } from "../src/discord/screens/my-games.ts";
import { actAndShow, showPrivateScreen, withTable } from "../src/discord/table/at-table.ts";
import { besideTheGame, bringBoardsDown } from "../src/discord/table/boards.ts";
import { settingMenu } from "../src/discord/table/lobby-settings.ts";
import { moveButton, privateScreenButton } from "../src/discord/table/move-buttons.ts";
import { notesButton, reportMenu } from "../src/discord/table/notes.ts";
import { channelProblem } from "../src/discord/table/opening/channel-checks.ts";
import { otherGameButton } from "../src/discord/table/opening/next-game.ts";
import { threadButton } from "../src/discord/table/opening/open-game.ts";
import { carriesForward, carryingForward } from "../src/discord/table/private-chat.ts";
import { actAtTable, askToEnd, askToLeaveMenu, tableButton } from "../src/discord/table/table-actions.ts";
import { refuse } from "../src/engine/rules.ts";
import { kick } from "../src/tables/actions/seats.ts";
import { ownerOfHome } from "../src/tables/chat.ts";
import { gamesOf } from "../src/tables/games-index.ts";
import type { TableRef } from "../src/tables/table.ts";
import { tableViewOf } from "../src/tables/table-view.ts";

async function listMine({ tables, actor, reply, t }: CommandContext): Promise<void> {
  const tableViews = await Promise.all((await gamesOf(tables, actor.user)).map(tableViewOf));
  return reply.show(myGamesMessage(t, tableViews, actor.user));
}

function atTable(context: CommandContext, ref: TableRef, subcommand: string): Promise<void> {
  const { interaction, reply, t } = context;
  const toComputer = interaction.options.getBoolean("computer") ?? false;
  const cannotPost = channelProblem(context, { channels: [] });
  switch (subcommand) {
    case "hand":
      return withTable(context, ref, (loaded) => showPrivateScreen(context, loaded));
    case "leave":
      return actAtTable(context, ref, toComputer ? "hand-over" : "leave");
    case "kick":
      return actAndShow(context, ref, kick(interaction.options.getUser("player", true).id, toComputer), () =>
        reply.say(t("done-kicked")),
      );
    case "resume":
      return cannotPost ? reply.say(cannotPost) : actAtTable(context, ref, subcommand);
    case "pause":
    case "away":
    case "back":
      return actAtTable(context, ref, subcommand);
    case "end":
      return askToEnd(context, ref);
    default:
      return reply.say(t("trouble-unknown-button"));
  }
}

export const gameCommand: Command = {
  definition: slashCommand("game")
    .addSubcommand((command) => named(command, "game-board"))
    .addSubcommand((command) => named(command, "game-hand"))
    .addSubcommand((command) => named(command, "game-mine"))
    .addSubcommand((command) => named(command, "game-away"))
    .addSubcommand((command) => named(command, "game-back"))
    .addSubcommand((command) =>
      named(command, "game-leave").addBooleanOption((option) => named(option, "game-computer")),
    )
    .addSubcommand((command) =>
      named(command, "game-kick")
        .addUserOption((option) => named(option, "game-player").setRequired(true))
        .addBooleanOption((option) => named(option, "game-computer")),
    )
    .addSubcommand((command) => named(command, "game-pause"))
    .addSubcommand((command) => named(command, "game-resume"))
    .addSubcommand((command) => named(command, "game-end")),
  components: {
    move: carriesForward(moveButton),
    look: carriesForward(privateScreenButton),
    table: carriesForward(tableButton),
    setting: carriesForward(settingMenu),
    "other-game": carriesForward(otherGameButton),
    "ask-leave": askToLeaveMenu,
    notes: carriesForward(notesButton),
    report: reportMenu,
    thread: threadButton,
  },
  async run(context) {
    const { interaction, tables, chat, reply } = context;
    const subcommand = interaction.options.getSubcommand();
    if (subcommand === "mine") return listMine(context);
    if (subcommand === "board")
      return limited(context, "posts", () => bringBoardsDown(context, chat.home, chat.channel));
    const ref = await tables.inChannel(chat.home, chat.channel);
    if (ref) return carryingForward(context, ref, () => atTable(context, ref, subcommand));
    const beside = await besideTheGame(tables, chat.home, chat.channel);
    if (beside.length > 0) return reply.refuse(refuse("only-self-paced"));
    // Someone who has a hand in their DM may take that for the game's place.
    return reply.refuse(ownerOfHome(chat.home) ? refuse("in-game-channel") : refuse("no-game-here"));
  },
};
