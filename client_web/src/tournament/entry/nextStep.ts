/** The answer to "what do I do now?" */
import { dayAndTime } from "../../language";
import type { CupView, Own, TournamentView, TournamentYou } from "../../net/wire";
import * as knockout from "../knockout/nextStep";
import * as league from "../league/nextStep";
import { ownRoom, playersOf, tableOf, unfinishedMatch } from "../model/matches";
import { cupName, sideName } from "../model/names";
import { rowOf, sharesRank } from "../model/standings";
import { ordinal, terms } from "../model/terms";
import { t } from "./texts";

/** For a player with no match to come in a cup that goes on. Null if they are out of it. */
const AWAITING_STANDINGS: Record<
  CupView["format"],
  (cup: CupView, entry: number) => string | null
> = {
  knockout: knockout.stepAwaitingStandings,
  swiss: league.stepAwaitingStandings,
  round_robin: league.stepAwaitingStandings,
};

export function nextStep(
  tournament: TournamentView,
  cup: CupView,
  { entry, own }: Pick<TournamentYou, "entry" | "own">,
): string {
  if (entry === null || !own) return "";
  if (cup.status === "entries") {
    if (!own.approved) return t.awaitApproval;
    if (cup.starts_at)
      return `${terms.startsAt(dayAndTime(cup.starts_at))}. ${own.present ? t.awaitStart : t.checkInFirst}`;
    return own.present ? t.awaitDraw : t.checkInFirst;
  }
  const sentences = own.to_play.includes(cup.id)
    ? [...league.soFar(cup, entry), stepToMatch(tournament, cup, entry, own)]
    : [
        missedLastMatch(cup, entry) && t.missedMatch,
        ...stepAfterLastMatch(tournament, cup, entry, own),
      ];
  return sentences.filter(Boolean).join(" ");
}

/** Somebody whose phone slept through the call would not know why they are out. */
function missedLastMatch({ matches }: CupView, entry: number): boolean {
  const last = matches.filter((match) => playersOf(match).includes(entry)).at(-1);
  return last?.how === "walkover" && last.winner !== entry;
}

function stepToMatch(tournament: TournamentView, cup: CupView, entry: number, own: Own): string {
  const match = unfinishedMatch(cup, entry);
  const opponent = match?.sides.find((side) => side.entry !== entry);
  if (!match || !opponent)
    return cup.round_count ? league.stepAwaitingPairs(cup, entry) : t.awaitDraw;
  const waiting = knockout.stepAwaitingWinner(tournament, cup, opponent);
  if (waiting) return waiting;
  const name = sideName(tournament, cup, opponent);
  const table = !ownRoom(match, entry) && tableOf(match);
  if (table) return t.playAtTable(name, table);
  if (match.status !== "pending") return t.playNow(name);
  if (cup.on_break || own.on_break) return t.awaitBreak(name);
  if (match.round >= (cup.next_round ?? Infinity)) return t.awaitRound(name);
  return cup.venue === "table" ? t.awaitTable(name) : t.awaitFree(name);
}

function stepAfterLastMatch(
  { cups, entries, awards, playing_on }: TournamentView,
  cup: CupView,
  entry: number,
  own: Own,
): string[] {
  const ahead = cups.filter(({ id }) => own.to_play.includes(id)).map(cupName);
  const next = ahead.length ? t.stillToPlay(ahead.join(", ")) : "";
  const finished = cup.status === "finished";
  const rank = finished && rowOf(cup, entry)?.rank;
  if (rank) {
    const shared = sharesRank(cup, rank);
    const place = cup.podium.includes(entry) ? t.ranked(rank) : t.placed(ordinal(rank), shared);
    const categories = awards.podiums.flatMap(({ cup: id, name, places }) =>
      places.flatMap((each) =>
        id === cup.id && each.entry === entry ? t.inCategory(name, ordinal(each.rank)) : [],
      ),
    );
    return [place, league.pointsSentence(cup, entry), ...categories, next || t.thanks];
  }
  const over = finished || entries[entry]?.left.includes(cup.id);
  const waiting = !over && AWAITING_STANDINGS[cup.format](cup, entry);
  if (waiting) return [...league.soFar(cup, entry), waiting, next];
  return next || playing_on.offered.length ? [t.outOf(cupName(cup)), next] : [terms.out];
}
