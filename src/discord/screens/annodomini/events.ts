import type { Event } from "../../../engine/annodomini/state.ts";
import type { View } from "../../../engine/annodomini/view.ts";
import type { Told } from "../../../engine/rules.ts";
import type { ScreenContext } from "../screen-context.ts";
import type { Screens } from "../screens.ts";
import { tellReveal } from "./reveal.ts";
import { isIllustrated } from "./row.ts";

export function tell(screen: ScreenContext<View>, event: Told<Event>): ReturnType<Screens["tell"]> {
  const { t, view } = screen;
  const side = "seat" in event ? screen.name(event.seat) : "";
  switch (event.kind) {
    case "placed": {
      // Later cards may have moved it, and a reveal may have taken it away.
      const number = view.row.findIndex(({ text }) => text.original === event.hidden.text.original) + 1;
      // As text, the row says who placed its latest card. It does not say which member of a team that was.
      const isTeam = screen.tableView.sides[event.seat]?.team !== undefined;
      const isToldElsewhere = number === 0 || (view.lastPlacer?.gap === number - 1 && !isIllustrated(screen));
      return { brief: isToldElsewhere && !isTeam ? "" : t("annodomini-placed", { side, number }) };
    }
    case "revealed":
      return tellReveal(screen, event);
    case "drew":
      return { brief: t("annodomini-drew", { side, count: event.count }) };
    case "timedOut":
      return { brief: t("annodomini-timed-out", { side }) };
    case "missedTurn":
      return { brief: t("annodomini-missed-turn", { side }) };
    case "reshuffled":
      return { brief: t("annodomini-reshuffled") };
    case "rowWithdrawn":
      return { brief: t("annodomini-row-withdrawn") };
  }
}
