import { useState } from "preact/hooks";
import { common } from "../../ui/texts";
import type { CupPanelProps } from "../match/MatchBox";
import { entryName } from "../model/names";
import { pointsText, standingsOf } from "../model/standings";
import { PlayerCard } from "./PlayerCard";
import { t, tieBreakHeads, tieBreakNames } from "./texts";
import { useShownRows } from "./useShownRows";
import { orderOfEquals, rowRemark } from "./words";

/** Everybody's place. In a cup that counts points, a name opens that player's card. */
export function Standings(props: CupPanelProps) {
  const { tournament, cup, own } = props;
  const all = standingsOf(cup);
  const [rows, showAll] = useShownRows(all, own);
  const [opened, open] = useState<number | null>(null);
  const card = all.find(({ entry }) => entry === opened);
  const scored = cup.tie_breaks.length > 0;
  return (
    <div class="stack standings-view">
      <table class="standings" aria-label={t.standings}>
        <thead>
          <tr>
            <Head short={t.placeShort} long={t.place} />
            <th scope="col" class="name">
              {t.player}
            </th>
            {scored && <Head short={t.pointsShort} long={t.points} />}
            {cup.tie_breaks.map((name) => (
              <Head
                key={name}
                class="minor"
                short={tieBreakHeads[name]}
                long={tieBreakNames[name]}
              />
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => {
            const mine = row.entry === own;
            const name = (
              <>
                {entryName(tournament, row.entry)}
                {mine && ` (${common.you})`} <small>{rowRemark(tournament, cup, row)}</small>
              </>
            );
            return (
              <tr
                key={row.entry}
                class={`${mine ? "mine" : ""} ${row.afterGap ? "after-gap" : ""}`}
              >
                <td class="rank">{row.rank ?? "–"}</td>
                <th scope="row" class="name">
                  {scored ? (
                    <button type="button" onClick={() => open(row.entry)}>
                      {name}
                    </button>
                  ) : (
                    name
                  )}
                </th>
                {scored && <td class="points">{pointsText(row.points)}</td>}
                {row.tie_breaks.map((value, n) => (
                  <td key={cup.tie_breaks[n]} class="minor">
                    {pointsText(value)}
                  </td>
                ))}
              </tr>
            );
          })}
        </tbody>
      </table>
      {showAll}
      <small>
        {orderOfEquals(cup)} {scored && t.tapARow}
      </small>
      {card && <PlayerCard {...props} row={card} onClose={() => open(null)} />}
    </div>
  );
}

/** A narrow column's head, which a screen reader says in full. */
export function Head(props: { short: string | number; long: string; class?: string }) {
  return (
    <th scope="col" class={props.class} title={props.long}>
      <span aria-hidden="true">{props.short}</span>
      <span class="unseen">{props.long}</span>
    </th>
  );
}
