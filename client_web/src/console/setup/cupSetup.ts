import { gameId, playsOnline } from "../../games";
import type { Game } from "../../games/game";
import type { CupSetup, CupView } from "../../net/wire";
import { type FormatChoice, REGULATION } from "../format/choice";

export const READY_SECONDS = 300;
export const DEFAULT_TABLES = 4;

/** A `CupSetup` as its form holds it: what the form shows is filled in, and the rest is carried. */
export type FilledSetup = CupSetup &
  FormatChoice &
  Pick<CupView, "rules" | "name" | "judged" | "ready_seconds" | "venue" | "starts_at" | "category">;

export function defaultSetup(game: Game): FilledSetup {
  const venue = playsOnline(game) && !game.usuallyAtTables ? "online" : "table";
  return {
    rules: game.defaults,
    name: "",
    judged: true,
    ready_seconds: READY_SECONDS,
    venue,
    starts_at: null,
    category: null,
    ...REGULATION,
  };
}

/** Saving a cup replaces its whole setup, so tsc fails here until a new field is carried too. */
export function setupOf(cup: CupView): Pick<CupView, keyof CupSetup> {
  const { rules, name, judged, ready_seconds, venue, starts_at, category } = cup;
  const { playing_on, format, rounds, points_for_win } = cup;
  const ofPlay = { playing_on, format, rounds, points_for_win };
  return { rules, name, judged, ready_seconds, venue, starts_at, category, ...ofPlay };
}

/** A further category is played as its game's latest cup is. */
export function newCategory(game: Game, cups: CupView[]): FilledSetup {
  const latest = cups.filter(({ rules }) => gameId(rules) === game.id).at(-1);
  return latest
    ? { ...setupOf(latest), name: "", category: null, starts_at: null }
    : defaultSetup(game);
}
