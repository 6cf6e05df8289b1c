import type { TournamentView } from "../../net/wire";
import { crossColumns } from "../../tournament/league/crossColumns";
import { t as leagueTerms } from "../../tournament/league/texts";
import type { CupProps } from "../../tournament/model/cups";
import { drawnCups } from "../../tournament/model/cups";
import { cupName, entryName } from "../../tournament/model/names";
import { pointsText, standingsOf } from "../../tournament/model/standings";
import { t as standingsTerms } from "../../tournament/standings/texts";
import { chunks } from "../../ui/layout/chunks";
import { asOfNow } from "../parts/dates";
import { Letterhead } from "../parts/Letterhead";
import { NothingToPrint } from "../parts/NothingToPrint";
import { t } from "../texts";

/** What A4 on its side holds: the largest round robin. */
const MOST_COLUMNS = 24;

/** Each cup's cross-table. Games still to play are left blank, to write in. */
export function CrossSheets({ tournament }: { tournament: TournamentView }) {
  const cups = drawnCups(tournament).filter(({ round_count }) => round_count);
  if (!cups.length) return <NothingToPrint>{t.noCrossTable}</NothingToPrint>;
  return cups.map((cup) => <CupSheets key={cup.id} tournament={tournament} cup={cup} />);
}

function CupSheets({ tournament, cup }: CupProps) {
  const rows = standingsOf(cup);
  const { columns, legend } = crossColumns(tournament, cup, rows);
  return chunks(columns, MOST_COLUMNS).map((some) => (
    <article key={some[0]?.head} class="sheet table-sheet wide">
      <Letterhead
        tournament={tournament}
        cup={cup}
        title={`${cupName(cup)} · ${leagueTerms.crossTable}`}
        aside={asOfNow()}
      />
      <p class="paper-legend">{legend}</p>
      <table class="paper-table cross">
        <thead>
          <tr>
            <th>{leagueTerms.numberShort}</th>
            <th class="name">{standingsTerms.player}</th>
            {some.map(({ head }) => (
              <th key={head}>{head}</th>
            ))}
            <th>{standingsTerms.pointsShort}</th>
            <th>{standingsTerms.place}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.entry}>
              <td>{row.number}</td>
              <td class="name">{entryName(tournament, row.entry)}</td>
              {some.map((column) => {
                const cell = column.cell(row);
                return (
                  <td key={column.head} class={column.entry === row.entry ? "game self" : "game"}>
                    <b>{cell?.result}</b> <small>{cell?.note}</small>
                  </td>
                );
              })}
              <td class="figure">{row.rank === null ? "" : pointsText(row.points)}</td>
              <td class="figure">{row.rank}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </article>
  ));
}
