/** The tournament's parts, put into words. */
import { gameOf } from "../../games";
import type { CupView, ExtraGameView, MatchView, Side, TournamentView } from "../../net/wire";
import { terms } from "./terms";

export function cupName(cup: CupView): string {
  const game = gameOf(cup.rules).words.name;
  return cup.name ? `${game}: ${cup.name}` : game;
}

export function entryName(tournament: TournamentView, entry: number | null): string {
  return tournament.entries[entry ?? -1]?.name ?? "";
}

export function entryNames(tournament: TournamentView, entries: number[]): string {
  return entries.map((entry) => entryName(tournament, entry)).join(", ");
}

/** A place as it stood: its player, or the match that it was waiting for. */
export function placeName(tournament: TournamentView, { entry, feeder }: Side): string {
  return entry === null ? terms.winnerOf((feeder ?? 0) + 1) : entryName(tournament, entry);
}

export function sideName(tournament: TournamentView, cup: CupView, side: Side): string {
  const vacant = cup.matches[side.feeder ?? -1]?.outcome?.type === "double_walkover";
  return vacant ? terms.nobody : placeName(tournament, side);
}

export function pairName(tournament: TournamentView, cup: CupView, match: MatchView): string {
  return match.sides.map((side) => sideName(tournament, cup, side)).join(" – ");
}

export function extraGameName(tournament: TournamentView, { cup }: ExtraGameView): string {
  const rules = tournament.cups[cup]?.rules;
  return rules ? gameOf(rules).words.name : "";
}

export function extraPairName(tournament: TournamentView, { players }: ExtraGameView): string {
  return players.map((entry) => entryName(tournament, entry)).join(" – ");
}

/** A card's code in threes, as it is printed. */
export function spacedCode(code: string): string {
  return code.replace(/(...)(?=.)/g, "$1-");
}
