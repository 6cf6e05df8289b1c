/** Questions about the rounds of a cup in which everybody plays. */
import type { CupView, TournamentView } from "../../net/wire";
import { roundsOf } from "../model/matches";
import { entryName } from "../model/names";
import { withoutAMatch } from "./texts";

/** The first round with a match to play, or else the last. */
export function currentRound({ matches }: CupView): number {
  return roundsOf(matches.filter(({ outcome }) => !outcome))[0] ?? roundsOf(matches).at(-1) ?? 1;
}

/** Those who have no match in a round, as "Bye: Ola", each reason once. */
export function idleIn(tournament: TournamentView, cup: CupView, round: number): string[] {
  return Object.entries(withoutAMatch).flatMap(([kind, label]) => {
    const names = cup.scores
      .filter(({ card }) => card.some((line) => line.round === round && line.kind === kind))
      .map(({ entry }) => entryName(tournament, entry));
    return names.length ? `${label}: ${names.join(", ")}` : [];
  });
}
