import type { CupView, Note } from "../../net/wire";
import type { Slip } from "../frame/slip";
import { t } from "../texts";

/** The slips of a draw or a reseed as the cup has them now, in the order in which the ceremony shows them. */
export function bracketSlips(cup: CupView, note: Note): Slip[] {
  const moved = new Set(note.after.flat().map(({ place }) => place));
  const drawn = cup.matches
    .filter(({ sides }) =>
      note.kind === "draw"
        ? sides.some(({ feeder }) => feeder === null)
        : sides.every(({ place }) => moved.has(place)),
    )
    .sort((a, b) => a.round - b.round);
  const preliminary = cup.matches.some(({ round }) => round === 0);
  const slips = drawn.map(({ id, round, stage, sides }) => ({
    round,
    stage,
    match: id,
    sides: sides.map((side) => ({
      ...side,
      bye: preliminary && round > 0 && side.feeder === null,
    })),
  }));
  if (!cup.matches.some(({ stage }) => stage === "knockout")) return slips;

  // Finalists all meet anyway, so each of them is named once, not once for every pair.
  const finalists = slips
    .filter(({ stage }) => stage === "final")
    .flatMap(({ round, sides }) =>
      sides
        .filter(({ bye }) => bye)
        .map(
          (side) => [side.place, { round, match: null, label: t.toFinal, sides: [side] }] as const,
        ),
    );
  return [...slips.filter(({ stage }) => stage === "knockout"), ...new Map(finalists).values()];
}
