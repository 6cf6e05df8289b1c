/** Questions about matches, answered from the server's view. */
import type { CupView, ExtraGameView, MatchView, TournamentView } from "../../net/wire";

export interface CupMatch {
  cup: CupView;
  match: MatchView;
}

export interface MatchIds {
  cup: number;
  match: number;
}

export interface MatchProps extends CupMatch {
  tournament: TournamentView;
}

/** Called or being played, so that its players are busy. */
export function isUnderWay({ room, table }: MatchView): boolean {
  return Boolean(room || table);
}

/** The number of the table that its players sit at, be it wooden or a shared device. */
export function tableOf({ table, device }: MatchView | ExtraGameView): number | undefined {
  return device?.table ?? (typeof table === "number" ? table : table?.number);
}

/** The room that this entry plays in on their own phone, if any. */
export function ownRoom({ room, device }: MatchView | ExtraGameView, entry: number | null) {
  return device && device.remote !== entry ? null : room;
}

/** The room of the game under way, or else of the last one. */
export function lastRoom({ room, games }: MatchView): string | null | undefined {
  return room ?? games.at(-1)?.room;
}

export function allMatches(cups: CupView[]): CupMatch[] {
  return cups.flatMap((cup) => cup.matches.map((match) => ({ cup, match })));
}

export function playersOf(match: MatchView): number[] {
  return match.sides.flatMap(({ entry }) => entry ?? []);
}

/** Whether the match is one game, for points. Any other is played until somebody wins. */
export function tieStands({ stage }: MatchView): boolean {
  return stage === "swiss" || stage === "round_robin";
}

/** Null until the match has finished, and after a tie or a double walkover. */
export function winnerOf({ outcome }: MatchView): number | null {
  return outcome && "winner" in outcome ? outcome.winner : null;
}

/** The match that this entry is called to or is playing, in any cup. */
export function currentCall(tournament: TournamentView, entry: number | null | undefined) {
  return allMatches(tournament.cups).find(
    ({ match }) => isUnderWay(match) && playersOf(match).includes(entry ?? -1),
  );
}

/** The game that this entry plays outside the cups, if any. */
export function extraGameOf(tournament: TournamentView, entry: number | null | undefined) {
  return tournament.playing_on.games.find(({ players }) => players.includes(entry ?? -1));
}

/** This entry's match under way in the cup, or else its next one. */
export function unfinishedMatch(cup: CupView, entry: number): MatchView | undefined {
  const own = cup.matches.filter(
    (match) => match.status !== "finished" && playersOf(match).includes(entry),
  );
  return own.find(({ status }) => status !== "pending") ?? own[0];
}

export function roundsOf(matches: MatchView[]): number[] {
  return [...new Set(matches.map(({ round }) => round))].sort((a, b) => a - b);
}
