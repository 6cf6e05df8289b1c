import { useEffect, useRef, useState } from "preact/hooks";
import type { Line } from "../../net/wire";
import { common } from "../../ui/texts";
import type { CupPanelProps } from "../match/MatchBox";
import { entryName } from "../model/names";
import { pointsText, standingsOf } from "../model/standings";
import { Head } from "../standings/Standings";
import { lineKinds, t as standingsTerms } from "../standings/texts";
import { useShownRows } from "../standings/useShownRows";
import { type Cell, crossColumns } from "./crossColumns";
import { t } from "./texts";

/** Who played whom, with what result. A tap on a cell leads to the cell that points back. */
export function CrossTable({ tournament, cup, own }: CupPanelProps) {
  const all = standingsOf(cup);
  const [followed, follow] = useState<{ from: number; line: Line } | null>(null);
  const [rows, showAll] = useShownRows(all, own, followed?.from, followed?.line.opponent);
  const { columns, legend } = crossColumns(tournament, cup, all);
  const target = useRef<HTMLButtonElement>(null);
  useEffect(() => target.current?.focus(), [followed]);

  function content(entry: number, { line, result, note }: Cell) {
    const text = (
      <>
        <b>{result}</b> <small>{note}</small>
        <span class="unseen">
          {" "}
          {lineKinds[line.kind]} {entryName(tournament, line.opponent)}
        </span>
      </>
    );
    if (line.match === null) return <span>{text}</span>;
    const marked = line.match === followed?.line.match;
    return (
      <button
        type="button"
        ref={marked && entry !== followed.from ? target : undefined}
        class={marked ? "marked" : ""}
        onClick={() => follow({ from: entry, line })}
      >
        {text}
      </button>
    );
  }
  return (
    <div class="stack">
      <div class="cross-table">
        <table class="standings" aria-label={t.crossTable}>
          <thead>
            <tr>
              <Head short={t.numberShort} long={t.number} />
              <th scope="col" class="name">
                {standingsTerms.player}
              </th>
              <Head short={standingsTerms.pointsShort} long={standingsTerms.points} />
              {columns.map(({ head, title }) => (
                <Head key={head} short={head} long={title} />
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr
                key={row.entry}
                class={`${row.entry === own ? "mine" : ""} ${row.afterGap ? "after-gap" : ""}`}
              >
                <td class="number">{row.number}</td>
                <th scope="row" class="name">
                  {entryName(tournament, row.entry)}
                  {row.entry === own && ` (${common.you})`}
                </th>
                <td class="points">{pointsText(row.points)}</td>
                {columns.map((column) => {
                  const cell = column.cell(row);
                  const kind = column.entry === row.entry ? "self" : (cell?.line.kind ?? "");
                  return (
                    <td key={column.head} class={`game ${kind}`}>
                      {cell && content(row.entry, cell)}
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {showAll}
      <small>
        {legend} {t.tapACell}
      </small>
    </div>
  );
}
