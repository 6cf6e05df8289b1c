/** The part of a cup's setup that says who plays. */
import type { CupSetup, CupView } from "../../net/wire";

export type Format = CupView["format"];
export type FormatChoice = Pick<CupView, "format" | "rounds" | "points_for_win" | "playing_on">;

export const FORMATS: Format[] = ["knockout", "swiss", "round_robin"];

/** Which settings each format has. The form shows no others, and sends their defaults. */
export const SETTINGS: Record<Format, (keyof FormatChoice)[]> = {
  knockout: ["playing_on"],
  swiss: ["rounds", "points_for_win"],
  round_robin: ["points_for_win"],
};

export const REGULATION: FormatChoice = {
  format: "knockout",
  rounds: null,
  points_for_win: 1,
  playing_on: true,
};

export function withFormat<Setup extends CupSetup | FormatChoice>(
  setup: Setup,
  format: Format,
  rounds: number | null = null,
): Setup {
  if (format === setup.format) return { ...setup, rounds: rounds ?? setup.rounds };
  const has = SETTINGS[format];
  const points_for_win = has.includes("points_for_win") ? setup.points_for_win : 1;
  return { ...setup, format, rounds, points_for_win, playing_on: has.includes("playing_on") };
}
