/** Checks a lot on the public record, and that what this page shows follows from it. */

import type { CupView, Lot, Note, Side, TournamentView } from "../../net/wire";
import { commitmentFinding, type Finding, finding } from "../report/findings";
import type { Seen } from "../seeds/commitments";
import { inHat, isSeed, shuffled } from "../seeds/random";
import { t } from "../texts";
import { checkResult, DECIDING } from "./checkResult";
import { FORMATS } from "./formats";
import type { Pair, RebuiltPairs } from "./rebuiltPairs";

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
  if (DECIDING.includes(note.kind)) {
    const later = lines.flatMap(([n, each]) => (n > line ? each : []));
    findings.push(...checkResult(cup, note, order, later));
    return { findings, order: order.map(sideOf), pairs: [] };
  }
  const { readings, words: said } = FORMATS[cup.format];
  const redrawn = { ...note, lot: { ...lot, order } };
  const { shown, moved, ...drawn } = rebuild(readings(lines), cup, lines, line, redrawn);
  findings.push(finding(shown, moved ? said.goodThenChanged : said.good, said.bad));
  if (said.unchecked) findings.push({ mark: "aside", text: said.unchecked });
  return { findings, ...drawn };
}

/** Follows the cup's lines, with `note` as `line`, until a reading gives the pairs that are shown. */
function rebuild(
  readings: RebuiltPairs[],
  cup: CupView,
  lines: [number, Note][],
  line: number,
  note: Note,
) {
  const tried = [];
  for (const rebuilt of readings) {
    const follows = (some: [number, Note][]) => some.every(([n, each]) => rebuilt.follow(each, n));
    const earlierLinesHold = follows(lines.filter(([n]) => n < line));
    const order = (note.lot?.order ?? []).map((n) =>
      note.kind === "draw" ? sideOf(n) : rebuilt.side(n),
    );
    const changed = rebuilt.follow(note, line);
    const pairs = (changed ?? []).map((match): [number, Pair] => [match, rebuilt.pair(match)]);
    const holds = earlierLinesHold && changed !== null && follows(lines.filter(([n]) => n > line));
    const found = {
      order,
      pairs,
      shown: holds && rebuilt.isShownIn(cup),
      moved: rebuilt.changedAfter(line),
    };
    if (found.shown) return found;
    tried.push(found);
  }
  return tried[0] ?? { order: [], pairs: [], shown: false, moved: false };
}

function sideOf(entry: number): Side {
  return { place: entry, entry, feeder: null };
}
