/** The draws that this screen has yet to show. */
import { useState } from "preact/hooks";
import type { CupView, TournamentView } from "../../net/wire";
import { useOnIncrease } from "../../ui/hooks/useOnIncrease";
import { type Slip, slipsOf } from "../knockout/slips";

export interface Draw {
  line: number;
  kind: "draw" | "redraw" | "swap";
  cup: CupView;
  phrase: string;
  slips: Slip[];
}

/**
 * The next draw to show, and a function that ends it. Only lines of the record that arrive while
 * the screen is open count, so a reload shows nothing again.
 */
export function useDraws({ record, cups }: TournamentView): [Draw | undefined, () => void] {
  const [queue, setQueue] = useState<Draw[]>([]);
  useOnIncrease(record.length, (from) => {
    const added = record.slice(from).flatMap((note, n): Draw[] => {
      const { kind } = note;
      const cup = cups[note.cup ?? -1];
      if (!cup || (kind !== "draw" && kind !== "redraw" && kind !== "swap")) return [];
      const phrase = note.lot?.phrase ?? "";
      return [{ line: from + n, kind, cup, phrase, slips: slipsOf(cup, note) }];
    });
    if (added.length) setQueue((waiting) => [...waiting, ...added]);
  });
  return [queue[0], () => setQueue((waiting) => waiting.slice(1))];
}
