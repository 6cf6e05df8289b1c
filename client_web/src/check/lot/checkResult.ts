/** For a lot that decided a match or a podium: whether the result shown is the one drawn. */

import type { CupView, Note } from "../../net/wire";
import { type Finding, finding } from "../report/findings";
import { t } from "../texts";

export const DECIDING: Note["kind"][] = ["match_lot", "final_lot", "podium_lot"];

const PODIUM = 3;
const OVERRULING: Note["kind"][] = ["correction", "replay", "undo", "reinstatement", "rounds_set"];

export function checkResult(cup: CupView, note: Note, order: number[], later: Note[]): Finding[] {
  const onPoints = note.kind === "podium_lot";
  const holds =
    note.match !== null
      ? isWinner(cup, note.match, order)
      : isPodium(cup, order, later) && (!onPoints || isLevel(cup, order));
  const overrules = ({ kind, match, voided }: Note) =>
    // On points, a disqualification can change everybody's standing.
    (OVERRULING.includes(kind) || (onPoints && kind === "disqualification")) &&
    (note.match === null || match === note.match || voided.includes(note.match));
  if (!holds && later.some(overrules)) return [{ mark: "aside", text: t.resultUndone }];
  const found = finding(holds, note.match === null ? t.podiumGood : t.winnerGood, t.resultBad);
  return onPoints ? [found, { mark: "aside", text: t.pointsUnchecked }] : [found];
}

function isWinner(cup: CupView, match: number, order: number[]): boolean {
  const outcome = cup.matches[match]?.outcome;
  return outcome?.type === "won" && outcome.winner === order[0];
}

/** Those drawn follow each other on the podium, for as far as it has room. */
function isPodium({ podium, standings }: CupView, order: number[], later: Note[]): boolean {
  const disqualified = later.flatMap(({ kind, entries }) =>
    kind === "disqualification" ? entries : [],
  );
  const due = order.filter((entry) => !disqualified.includes(entry));
  const from = podium.findIndex((entry) => order.includes(entry));
  const holds =
    from < 0
      ? !due.length
      : podium.slice(from, from + due.length).join() === due.slice(0, PODIUM - from).join();
  // The screens show the standings, so those must say what the podium does.
  return (
    holds &&
    podium.every((entry, n) => standings[n]?.entry === entry && standings[n].rank === n + 1)
  );
}

/** The table of points shows those drawn as equals, and has the podium as its first ranks. */
function isLevel({ scores, ranks, podium }: CupView, order: number[]): boolean {
  const drawn = scores.filter(({ entry }) => order.includes(entry));
  const merits = new Set(drawn.map(({ points, tie_breaks }) => [points, ...tie_breaks].join()));
  const isRanked = scores.every(({ entry }, row) => {
    const rank = ranks[row] ?? Infinity;
    return podium.includes(entry) ? rank === podium.indexOf(entry) + 1 : rank > podium.length;
  });
  return drawn.length === order.length && merits.size === 1 && isRanked;
}
