import { playsOnline } from "../../games";
import type { Game } from "../../games/game";
import type { Cup } from "../../net/protocol";

export const READY_SECONDS = 300;

export type CupSetup = Pick<
  Cup,
  "rules" | "name" | "judged" | "ready_seconds" | "venue" | "starts_at"
>;

export function presetFor(game: Game): CupSetup {
  const venue = playsOnline(game) ? "online" : "table";
  return {
    rules: game.defaults,
    name: "",
    judged: true,
    ready_seconds: READY_SECONDS,
    venue,
    starts_at: null,
  };
}

export function setupOf({ rules, name, judged, ready_seconds, venue, starts_at }: Cup): CupSetup {
  return { rules, name, judged, ready_seconds, venue, starts_at };
}
