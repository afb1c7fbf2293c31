import { tooFewCards } from "../../../community/decks/choice.ts";
import type { ServerSettings } from "../../../community/settings/server-settings.ts";
import { namesIn } from "../../../decks/names.ts";
import { nameIn } from "../../../decks/pool.ts";
import { WHOLE_LIBRARY } from "../../../decks/themes.ts";
import { seeded, shuffled } from "../../../engine/chance.ts";
import { CARDS } from "../../../engine/quiz/state.ts";
import { isRefusal, type Refusal, refuse } from "../../../engine/rules.ts";
import type { CommandContext } from "../../command.ts";
import { chooseCards, readChoice } from "../../table/opening/card-options.ts";

/**
 * The themes that the option `rotate` names, one for each week. The whole library alone stands for every theme that
 * has a full quiz under the other options, in an order of chance.
 */
export async function readRotation(
  { interaction, library, server, t }: CommandContext,
  settings: ServerSettings,
): Promise<string[] | Refusal | undefined> {
  const { options: typed } = interaction;
  const names = typed.getString("rotate");
  if (names === null) return undefined;
  if (typed.get("theme") || typed.getBoolean("weekly") === false) return refuse("rotation-clash");
  const asked = readChoice(typed);
  if (isRefusal(asked)) return asked;
  const named = library.findThemes(namesIn(names).filter(Boolean));
  if (isRefusal(named)) return named;
  const isAny = named.length === 1 && named[0]?.id === WHOLE_LIBRARY;
  const themes = isAny ? library.themes.filter(({ id }) => id !== WHOLE_LIBRARY) : named;
  const needed = 1 + (typed.getInteger("cards") ?? (isAny ? CARDS.standard : CARDS.min));
  const rotation: string[] = [];
  for (const theme of themes) {
    const chosen = await chooseCards(library, server, { ...asked, themes: [theme.id] }, settings, []);
    if (isRefusal(chosen) && (!isAny || chosen.reason !== "one-year")) return chosen;
    const tooFew = isRefusal(chosen) ? chosen : tooFewCards(chosen, needed);
    if (!tooFew) rotation.push(theme.id);
    else if (!isAny) return refuse("rotation-too-few", { ...tooFew.details, theme: nameIn(theme, t.language) });
  }
  if (rotation.length < 2) return refuse(isAny ? "rotation-none-fit" : "rotation-short");
  return isAny ? shuffled(seeded(interaction.id), rotation) : rotation;
}
