import { playsOnline } from "../../games";
import type { Game } from "../../games/game";
import type { CupView } from "../../net/wire";

export const READY_SECONDS = 300;

/** A `CupSetup` as its form holds it, with nothing left to the server's defaults. */
export type FilledSetup = Pick<
  CupView,
  "rules" | "name" | "judged" | "ready_seconds" | "venue" | "starts_at"
>;

export function presetFor(game: Game): FilledSetup {
  const venue = playsOnline(game) && !game.usuallyAtTables ? "online" : "table";
  return {
    rules: game.defaults,
    name: "",
    judged: true,
    ready_seconds: READY_SECONDS,
    venue,
    starts_at: null,
  };
}

export function setupOf({
  rules,
  name,
  judged,
  ready_seconds,
  venue,
  starts_at,
}: CupView): FilledSetup {
  return { rules, name, judged, ready_seconds, venue, starts_at };
}

/** A further category is played as its game's latest cup is. */
export function newCategory(game: Game, cups: CupView[]): FilledSetup {
  const latest = cups.filter(({ rules }) => rules.game === game.id).at(-1);
  return latest ? { ...setupOf(latest), name: "", starts_at: null } : presetFor(game);
}
