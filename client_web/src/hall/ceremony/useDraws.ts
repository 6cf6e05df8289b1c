/** The draws that this screen has yet to show. */
import { useState } from "preact/hooks";
import type { CupView, TournamentView } from "../../net/wire";
import { linesInForce } from "../../tournament/model/lines";
import type { Slip } from "../frame/slip";
import { bracketSlips } from "../knockout/slips";
import { leagueSlips } from "../league/slips";

const SLIPS: Record<CupView["format"], typeof bracketSlips> = {
  knockout: bracketSlips,
  swiss: leagueSlips,
  round_robin: leagueSlips,
};

export interface Draw {
  line: number;
  kind: "draw" | "redraw" | "swap";
  cup: CupView;
  phrase: string;
  slips: Slip[];
}

/** The first draw from that line on with a pair that still stands. A reseed shows its own pairs. */
function nextDraw({ record, cups }: TournamentView, first: number): Draw | undefined {
  const lines = linesInForce(record, first);
  for (const [line, note] of lines) {
    const { kind } = note;
    const cup = cups[note.cup ?? -1];
    if (!cup || (kind !== "draw" && kind !== "redraw" && kind !== "swap")) continue;
    const later = lines.flatMap(([n, each]) => (n > line && each.cup === cup.id ? each.after : []));
    const reseeded = new Set(later.flat().map(({ place }) => place));
    const slips = SLIPS[cup.format](cup, note).filter(({ sides }) =>
      sides.every(({ place }) => !reseeded.has(place)),
    );
    if (slips.length) return { line, kind, cup, phrase: note.lot?.phrase ?? "", slips };
  }
  return undefined;
}

/**
 * The next draw to show, and a function that ends it. Only lines of the record that arrive while
 * the screen is open count, so a reload shows nothing again.
 */
export function useDraws(tournament: TournamentView): [Draw | undefined, () => void] {
  const [first, setFirst] = useState(tournament.record.length);
  const draw = nextDraw(tournament, first);
  return [draw, () => draw && setFirst(draw.line + 1)];
}
