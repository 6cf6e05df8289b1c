/** A cross-table's columns and cells, for the screen and for paper. */
import type { CupView, Line, TournamentView } from "../../net/wire";
import { entryName } from "../model/names";
import { pointsText, type Row } from "../model/standings";
import { terms } from "../model/terms";
import { t } from "./texts";

export interface Cell {
  line: Line;
  result: string;
  note: string;
}

export interface Column {
  head: string;
  title: string;
  /** The entry whose column it is, in a grid of all against all. */
  entry?: number;
  cell(row: Row): Cell | undefined;
}

/** All against all if everybody meets everybody; otherwise a column for each round. */
export function crossColumns(tournament: TournamentView, cup: CupView, rows: Row[]) {
  const numbers = new Map(rows.map(({ entry, number }) => [entry, number]));
  const grid = cup.format === "round_robin";

  function cell(line: Line | undefined): Cell | undefined {
    if (!line) return undefined;
    const number = numbers.get(line.opponent ?? -1);
    const notes = [
      line.kind === "bye" && t.bye,
      line.kind.startsWith("walkover") && t.walkover,
      !grid && number && t.against(number),
    ];
    return { line, result: resultOf(cup, line), note: notes.filter(Boolean).join(" ") };
  }
  const columns: Column[] = grid
    ? rows.map(({ entry, number }) => ({
        head: `${number}`,
        title: entryName(tournament, entry),
        entry,
        cell: ({ card }) => cell(card.find(({ opponent }) => opponent === entry)),
      }))
    : Array.from({ length: cup.round_count ?? 0 }, (_, n) => ({
        head: t.roundShort(n + 1),
        title: terms.round(n + 1),
        cell: ({ card }) => cell(card.find(({ round }) => round === n + 1)),
      }));
  const someVoid = rows.some(({ struck_out }) => struck_out);
  const legend = `${grid ? t.aboutGrid : t.aboutRounds}${someVoid ? ` ${t.aboutVoid}` : ""}`;
  return { columns, legend };
}

function resultOf({ points_for_win }: CupView, { kind, points, opponent }: Line): string {
  if (opponent === null && kind !== "bye") return "–";
  if (points !== null) return pointsText(points);
  // A game against somebody who was struck out stays visible.
  const share = { won: 1, tied: 0.5, lost: 0 }[kind as string];
  return share === undefined ? "" : `(${pointsText(share * points_for_win)})`;
}
