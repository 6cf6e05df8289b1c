/** A plan in words. */
import type { CupPlan } from "../../net/wire";
import { t } from "./texts";

/** To five minutes, as an estimate deserves. */
function duration(exact: number): string {
  const minutes = Math.ceil(exact / 5) * 5;
  const parts = [[Math.floor(minutes / 60), "h"] as const, [minutes % 60, "min"] as const];
  return parts.flatMap(([n, unit]) => (n ? `${n}\u00a0${unit}` : [])).join("\u00a0");
}

/** The games of somebody who plays in all these cups, and how long that takes. */
export function planText(cups: CupPlan[], minutes: number): string {
  const sum = (field: "least_games" | "most_games") => cups.reduce((n, cup) => n + cup[field], 0);
  return `${t.games(sum("least_games"), sum("most_games"))} · ${t.takes(duration(minutes))}`;
}

/** Why the setting does not suit the field, if it does not. */
export function whyNot({ advice, players }: CupPlan): string {
  return advice ? t[advice.why](advice.most ?? 0, players) : "";
}
