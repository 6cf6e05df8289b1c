/** Checks a lot on the public record, and that what this page shows follows from it. */

import type { CupView, Lot, Note, Side, TournamentView } from "../../net/wire";
import { commitmentFinding, type Finding, finding } from "../report/findings";
import type { Seen } from "../seeds/commitments";
import { inHat, isSeed, shuffled } from "../seeds/random";
import { t } from "../texts";
import { type Pair, RebuiltBracket } from "./knockout/bracket";

export interface Checked {
  findings: Finding[];
  /** The order drawn, as this browser computes it. */
  order: Side[];
  pairs: [match: number, pair: Pair][];
}

export function checkLot(tournament: TournamentView, line: number, lot: Lot, seen?: Seen): Checked {
  const note = tournament.record[line];
  const cup = tournament.cups[note?.cup ?? -1];
  const words = { good: t.lotSealGood, unseen: t.lotSealUnseen };
  const findings = [commitmentFinding(lot.seed, lot.commitment, seen, words)];
  if (!note || !cup || !isSeed(lot.seed)) return { findings, order: [], pairs: [] };

  const order = shuffled(lot.seed, lot.phrase, inHat(lot));
  const same = order.join() === lot.order.join();
  findings.push(finding(same, t.orderGood(lot.phrase), t.orderBad));

  const lines = [...tournament.record.entries()].filter(([, each]) => each.cup === cup.id);
  const earlier = lines.filter(([n]) => n < line);
  const later = lines.filter(([n]) => n > line);
  if (note.kind === "match_lot" || note.kind === "final_lot") {
    findings.push(
      checkResult(
        cup,
        note,
        order,
        later.map(([, each]) => each),
      ),
    );
    return { findings, order: order.map(sideOf), pairs: [] };
  }
  const bracket = new RebuiltBracket();
  const follows = (some: [number, Note][]) => some.every(([n, each]) => bracket.follow(each, n));
  const earlierLinesHold = follows(earlier);
  const drawn = order.map((n) => (note.kind === "draw" ? sideOf(n) : bracket.side(n)));
  const changed = bracket.follow({ ...note, lot: { ...lot, order } }, line);
  const pairs = (changed ?? []).map((match): [number, Pair] => [match, bracket.pair(match)]);
  const shown = earlierLinesHold && changed !== null && follows(later) && bracket.isShownIn(cup);
  const moved = bracket.changedAfter(line);
  findings.push(finding(shown, moved ? t.pairsGoodThenChanged : t.pairsGood, t.pairsBad));
  return { findings, order: drawn, pairs };
}

function sideOf(entry: number): Side {
  return { place: entry, entry, feeder: null };
}

/** For a lot that decided a match or a podium: whether the result shown is the one drawn. */
function checkResult(cup: CupView, note: Note, order: number[], later: Note[]): Finding {
  const found = compareResult(cup, note, order, later);
  const overrules = ({ kind, match, voided }: Note) =>
    ["correction", "replay", "undo", "reinstatement"].includes(kind) &&
    (note.match === null || match === note.match || voided.includes(note.match));
  const overruled = found.mark === "bad" && later.some(overrules);
  return overruled ? { mark: "aside", text: t.resultUndone } : found;
}

function compareResult(cup: CupView, note: Note, order: number[], later: Note[]): Finding {
  if (note.match !== null) {
    const outcome = cup.matches[note.match]?.outcome;
    return finding(
      outcome?.type === "won" && outcome.winner === order[0],
      t.winnerGood,
      t.resultBad,
    );
  }
  const disqualified = later.flatMap(({ kind, entries }) =>
    kind === "disqualification" ? entries : [],
  );
  const ranked = cup.podium.filter((entry) => order.includes(entry));
  const holds = ranked.join() === order.filter((entry) => !disqualified.includes(entry)).join();
  // The screens show the standings, so those must say what the podium does.
  const shown = cup.podium.every(
    (entry, n) => cup.standings[n]?.entry === entry && cup.standings[n].rank === n + 1,
  );
  return finding(holds && shown, t.podiumGood, t.resultBad);
}
