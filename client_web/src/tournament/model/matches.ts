/** Questions about matches, answered from the server's view. */
import type { Cup, Match, Tournament } from "../../net/protocol";

export interface CupMatch {
  cup: Cup;
  match: Match;
}

/** Called or being played, so that its players are busy. */
export function isUnderWay({ room, table }: Match): boolean {
  return Boolean(room || table);
}

export function allMatches(cups: Cup[]): CupMatch[] {
  return cups.flatMap((cup) => cup.matches.map((match) => ({ cup, match })));
}

export function playersOf(match: Match): number[] {
  return match.sides.flatMap(({ entry }) => entry ?? []);
}

/** The match that this entry is called to or is playing, in any cup. */
export function currentCall(tournament: Tournament, entry: number | null | undefined) {
  return allMatches(tournament.cups).find(
    ({ match }) => isUnderWay(match) && playersOf(match).includes(entry ?? -1),
  );
}

/** This entry's match under way in the cup, or else its next one. */
export function unfinishedMatch(cup: Cup, entry: number): Match | undefined {
  const own = cup.matches.filter(
    (match) => match.status !== "finished" && playersOf(match).includes(entry),
  );
  return own.find(({ status }) => status !== "pending") ?? own[0];
}

export function roundsOf(matches: Match[]): number[] {
  return [...new Set(matches.map(({ round }) => round))].sort((a, b) => a - b);
}
