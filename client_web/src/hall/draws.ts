/** The draws that this screen has yet to show. */
import { useState } from "preact/hooks";
import type { Cup, Note, Side, Tournament } from "../net/protocol";
import { useGrowth } from "../ui/motion";

/** What comes out of the hat: a pair, or somebody whose bye leads straight to the final. */
export interface Slip {
  round: number;
  match: number | null;
  sides: readonly (Side & { bye: boolean })[];
}

export interface Draw {
  line: number;
  kind: "draw" | "redraw" | "swap";
  cup: Cup;
  phrase: string;
  slips: Slip[];
}

function slipsOf(cup: Cup, note: Note): Slip[] {
  const moved = new Map(note.after.flat().map((side) => [side.place, side]));
  const drawn = cup.matches
    .map((match) => ({ ...match, sides: match.sides.map((s) => moved.get(s.place) ?? s) }))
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
        .map((side) => [side.place, { round, match: null, sides: [side] }] as const),
    );
  return [...slips.filter(({ stage }) => stage === "knockout"), ...new Map(finalists).values()];
}

/** Only lines that arrive while the screen is open count, so a reload replays nothing. */
export function useDraws({ record, cups }: Tournament): [Draw | undefined, () => void] {
  const [queue, setQueue] = useState<Draw[]>([]);
  useGrowth(record.length, (from) => {
    const news = record.slice(from).flatMap((note, n): Draw[] => {
      const { kind } = note;
      const cup = cups[note.cup ?? -1];
      if (!cup || (kind !== "draw" && kind !== "redraw" && kind !== "swap")) return [];
      const phrase = note.lot?.phrase ?? "";
      return [{ line: from + n, kind, cup, phrase, slips: slipsOf(cup, note) }];
    });
    if (news.length) setQueue((waiting) => [...waiting, ...news]);
  });
  return [queue[0], () => setQueue((waiting) => waiting.slice(1))];
}
