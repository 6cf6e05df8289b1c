/** The tournament's parts, put into words. */
import { gameNamed } from "../../games";
import type { Cup, Match, Side, Tournament } from "../../net/protocol";
import { terms } from "./terms";

export function cupName(cup: Cup): string {
  const game = gameNamed(cup.rules.game).words.name;
  return cup.name ? `${game}: ${cup.name}` : game;
}

export function entryName(tournament: Tournament, entry: number): string {
  return tournament.entries[entry]?.name ?? "";
}

/** A place as it stood: its player, or the match that it was waiting for. */
export function placeName(tournament: Tournament, { entry, feeder }: Side): string {
  return entry === null ? terms.winnerOf((feeder ?? 0) + 1) : entryName(tournament, entry);
}

export function sideName(tournament: Tournament, cup: Cup, side: Side): string {
  const vacant = side.entry === null && cup.matches[side.feeder ?? -1]?.status === "finished";
  return vacant ? terms.nobody : placeName(tournament, side);
}

export function pairName(tournament: Tournament, cup: Cup, match: Match): string {
  return match.sides.map((side) => sideName(tournament, cup, side)).join(" – ");
}

/** A card's code in threes, as it is printed. */
export function spacedCode(code: string): string {
  return code.replace(/(...)(?=.)/g, "$1-");
}
