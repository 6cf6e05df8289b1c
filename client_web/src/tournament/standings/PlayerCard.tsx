import type { Line } from "../../net/wire";
import { Dialog } from "../../ui/controls/Dialog";
import { Facts } from "../../ui/layout/Facts";
import type { CupPanelProps } from "../match/MatchBox";
import { entryName } from "../model/names";
import { pointsText, type Row } from "../model/standings";
import { TieBreaks } from "./TieBreaks";
import { lineKinds, t } from "./texts";
import { rowRemark } from "./words";

/** One player's games, round by round, and how their tie-breaks come about. */
export function PlayerCard({ onClose, ...props }: CupPanelProps & { row: Row; onClose(): void }) {
  const { tournament, cup, row } = props;
  return (
    <Dialog title={entryName(tournament, row.entry)} onClose={onClose}>
      <Facts
        of={[
          row.rank !== null && `${t.place}: ${row.rank}`,
          `${t.points}: ${pointsText(row.points)}`,
          rowRemark(tournament, cup, row),
        ]}
      />
      <table class="standings games" aria-label={t.games}>
        <thead>
          <tr>
            <th scope="col">{t.round}</th>
            <th scope="col" class="name">
              {t.opponent}
            </th>
            <th scope="col">{t.points}</th>
          </tr>
        </thead>
        <tbody>
          {row.card.map((line) => (
            <Game key={`${line.round} ${line.match}`} {...props} line={line} />
          ))}
        </tbody>
      </table>
      <TieBreaks {...props} />
    </Dialog>
  );
}

function Game({ tournament, cup, line }: CupPanelProps & { line: Line }) {
  const { round, kind, opponent, points, first } = line;
  const match = cup.matches[line.match ?? -1];
  const room = match?.outcome && match.games.at(-1)?.room;
  const details = [
    lineKinds[kind],
    first && t.movesFirst,
    match?.outcome && points === null && t.countsForNobody,
  ];
  const text = (
    <>
      {entryName(tournament, opponent)}
      <small>{details.filter(Boolean).join(" · ")}</small>
    </>
  );
  return (
    <tr>
      <td class="rank">{round}</td>
      <td class="name">{room ? <a href={`/replay/${room}`}>{text}</a> : <span>{text}</span>}</td>
      <td class="points">{points === null ? "" : pointsText(points)}</td>
    </tr>
  );
}
