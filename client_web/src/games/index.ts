/** The list of games. */
import { checkers } from "./checkers";
import { chinczyk } from "./chinczyk";
import type { Game } from "./game";

export const GAMES: Game[] = [checkers, chinczyk];

export function gameNamed(id: string): Game {
  const game = GAMES.find((each) => each.id === id);
  if (!game) throw new Error(`this client has no game ${id}`);
  return game;
}
