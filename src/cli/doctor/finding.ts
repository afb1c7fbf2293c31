import { Duration } from "luxon";
import type { Finding as DiscordFinding } from "../../discord/connection/checkup/checkup.ts";

export interface Finding extends DiscordFinding {
  /** Nothing is set up wrongly, but not all is well. It leaves the exit code at 0, since scripts run `doctor` before a start. */
  readonly warning?: true;
}

export const warning = (check: string, message: string): Finding => ({ check, ok: true, warning: true, message });

/** Such as "3 hours ago". */
export function ago(milliseconds: number): string {
  const age = Duration.fromMillis(Math.max(0, milliseconds), { locale: "en" });
  const unit = (["days", "hours", "minutes"] as const).find((each) => age.as(each) >= 2) ?? "seconds";
  return `${Duration.fromObject({ [unit]: Math.floor(age.as(unit)) }, { locale: "en" }).toHuman()} ago`;
}
