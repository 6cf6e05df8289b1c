/** The list of games. */
import { server } from "../net/connection";
import type { RoomView, Rules } from "../net/wire";
import { checkers } from "./checkers";
import { chinczyk } from "./chinczyk";
import type { Game, Online } from "./game";
import { jenga } from "./jenga";
import { otherGame } from "./other";

export const GAMES: Game[] = [checkers, chinczyk, jenga];

const OTHER = "other:";

/** Cups are of one game if this is equal. `rules.game` is the same for all other table games. */
export function gameId(rules: Rules): string {
  return rules.game === "other" ? OTHER + rules.name : rules.game;
}

export function gameOf(rules: Rules): Game {
  return gameNamed(gameId(rules));
}

export function gameNamed(id: string): Game {
  const game: Game | undefined = id.startsWith(OTHER)
    ? otherGame(id.slice(OTHER.length))
    : GAMES.find((each) => each.id === id);
  if (!game) throw new Error(`this client has no game ${id}`);
  return game;
}

/** Why this server cannot run the game online, in its own words. */
export function whyMissing(game: Game): string | undefined {
  return server.value?.missing[game.id];
}

export function playsOnline(game: Game): boolean {
  return game.online !== undefined && whyMissing(game) === undefined;
}

/** The names of the bots by level, the weakest first. */
export function botsOf(rules: Rules): Record<string, string> {
  const game = gameNamed(rules.game);
  return game.botsUnder?.(rules) ?? game.bots ?? {};
}

export function boardOf(room: RoomView): Online {
  const { online } = gameNamed(room.rules.game);
  if (!online) throw new Error(`this client has no board for ${room.rules.game}`);
  return online;
}
