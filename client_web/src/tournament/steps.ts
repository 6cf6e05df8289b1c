/** The answer to "what do I do now?" */
import { dayAndTime } from "../language";
import type { Cup, Match, Tournament, TournamentYou } from "../net/protocol";
import { t } from "./texts";
import { pairName, sideName } from "./wording";

export interface CupMatch {
  cup: Cup;
  match: Match;
}

/** A removed cup keeps its place in `cups`, so that ids stay indexes. */
export function heldCups({ cups }: Tournament): Cup[] {
  return cups.filter(({ status }) => status !== "removed");
}

export function drawnCups(tournament: Tournament): Cup[] {
  return heldCups(tournament).filter(({ status }) => status !== "entries");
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

export function currentCall(tournament: Tournament, entry: number | null | undefined) {
  return allMatches(tournament.cups).find(
    ({ match }) => isUnderWay(match) && playersOf(match).includes(entry ?? -1),
  );
}

export function unfinishedMatch(cup: Cup, entry: number): Match | undefined {
  const own = cup.matches.filter(
    (match) => match.status !== "finished" && playersOf(match).includes(entry),
  );
  return own.find(({ status }) => status !== "pending") ?? own[0];
}

export function nextStep(tournament: Tournament, cup: Cup, { entry, own }: TournamentYou): string {
  if (entry === null || !own) return "";
  if (cup.status === "entries") {
    if (!own.approved) return t.awaitApproval;
    if (cup.starts_at)
      return `${t.startsAt(dayAndTime(cup.starts_at))}. ${own.present ? t.awaitDraw : t.checkInFirst}`;
    return own.present ? t.awaitDraw : t.checkInFirst;
  }
  if (cup.podium.includes(entry)) return t.placed(cup.podium.indexOf(entry) + 1);
  if (cup.status === "finished" || tournament.entries[entry]?.left.includes(cup.id)) return t.out;
  const match = unfinishedMatch(cup, entry);
  const opponent = match?.sides.find((side) => side.entry !== entry);
  if (!match || !opponent) {
    const inFinal = cup.matches.some(
      (each) => each.stage === "final" && playersOf(each).includes(entry),
    );
    return inFinal ? (cup.status === "tied" ? t.tied : t.awaitFinal) : t.out;
  }
  const feeder = opponent.entry === null ? cup.matches[opponent.feeder ?? -1] : undefined;
  if (feeder) {
    const known = playersOf(feeder).length === 2;
    return t.awaitWinner(
      `${feeder.id + 1}${known ? ` (${pairName(tournament, cup, feeder)})` : ""}`,
    );
  }
  const name = sideName(tournament, cup, opponent);
  if (match.status !== "pending") return t.playNow(name);
  if (cup.on_break || own.on_break) return t.awaitBreak(name);
  if (match.round >= (cup.next_round ?? Infinity)) return t.awaitRound(name);
  return cup.venue === "table" ? t.awaitTable(name) : t.awaitFree(name);
}

/** Whose turn that is at a real table. */
export function moverAt(match: Match, turn: number): number {
  return (
    playersOf(match).find((entry) => (entry === match.table?.first) === (turn % 2 === 1)) ?? -1
  );
}
