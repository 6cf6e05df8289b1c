import { GAMES, gameId, gameNamed } from "../../games";
import type { Game } from "../../games/game";
import type { CupView } from "../../net/wire";

/** Plansza's own games, and then the other table games of these cups. */
export function withOtherGames(cups: CupView[]): Game[] {
  const held = cups.flatMap(({ rules, status }) => (status === "removed" ? [] : gameId(rules)));
  return [...new Set([...GAMES.map(({ id }) => id), ...held])].map(gameNamed);
}
