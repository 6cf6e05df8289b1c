/** The answer to "what do I do now?" */
import { dayAndTime } from "../../language";
import type { CupView, TournamentView, TournamentYou } from "../../net/wire";
import { stepAwaitingStandings, stepAwaitingWinner } from "../knockout/nextStep";
import { podiumOf } from "../model/cups";
import { unfinishedMatch } from "../model/matches";
import { cupName, sideName } from "../model/names";
import { terms } from "../model/terms";
import { t } from "./texts";

export function nextStep(
  tournament: TournamentView,
  cup: CupView,
  { entry, own }: Pick<TournamentYou, "entry" | "own">,
): string {
  if (entry === null || !own) return "";
  if (cup.status === "entries") {
    if (!own.approved) return t.awaitApproval;
    if (cup.starts_at)
      return `${terms.startsAt(dayAndTime(cup.starts_at))}. ${own.present ? t.awaitDraw : t.checkInFirst}`;
    return own.present ? t.awaitDraw : t.checkInFirst;
  }
  if (!own.to_play.includes(cup.id)) {
    const ahead = tournament.cups.filter(({ id }) => own.to_play.includes(id));
    return stepAfterLastMatch(tournament, cup, entry, ahead);
  }
  const match = unfinishedMatch(cup, entry);
  const opponent = match?.sides.find((side) => side.entry !== entry);
  if (!match || !opponent) return t.awaitDraw;
  const waiting = stepAwaitingWinner(tournament, cup, opponent);
  if (waiting) return waiting;
  const name = sideName(tournament, cup, opponent);
  if (match.status !== "pending") return t.playNow(name);
  if (cup.on_break || own.on_break) return t.awaitBreak(name);
  if (match.round >= (cup.next_round ?? Infinity)) return t.awaitRound(name);
  return cup.venue === "table" ? t.awaitTable(name) : t.awaitFree(name);
}

function stepAfterLastMatch(
  tournament: TournamentView,
  cup: CupView,
  entry: number,
  ahead: CupView[],
): string {
  const next = ahead.length ? ` ${t.stillToPlay(ahead.map(cupName).join(", "))}` : "";
  const onPodium = podiumOf(cup).find((row) => row.entry === entry);
  if (onPodium) return t.ranked(onPodium.rank) + next;
  const over = cup.status === "finished" || tournament.entries[entry]?.left.includes(cup.id);
  const inStandings = cup.standings.some((row) => row.entry === entry);
  if (inStandings && !over) return stepAwaitingStandings(cup) + next;
  return next ? t.outOf(cupName(cup)) + next : terms.out;
}
