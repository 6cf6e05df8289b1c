import { gameId } from "../../games";
import type { CupView, TableView, TournamentView } from "../../net/wire";
import { TableMatter } from "../../rulings/TableMatter";
import { urgentMatter } from "../../rulings/urgentMatter";
import { useAuthority } from "../../rulings/useAuthority";
import type { MatchIds, MatchProps } from "../../tournament/model/matches";
import { allMatches, playersOf } from "../../tournament/model/matches";
import { cupName, pairName } from "../../tournament/model/names";
import { terms } from "../../tournament/model/terms";
import { ResultButtons } from "../../tournament/tables/ResultButtons";
import { startText } from "../../tournament/tables/table";
import { Button } from "../../ui/controls/Button";
import { PrintRound } from "../papers/PrintRound";
import { hasManyTables, ResultSheet } from "./ResultSheet";
import { t } from "./texts";

/** The matches at real tables, of all of a judge's cups, each waiting for its result. */
export function Tables(props: {
  tournament: TournamentView;
  cups: CupView[];
  shown: CupView;
  onPick(match: MatchIds): void;
}) {
  const { tournament, cups, shown, onPick } = props;
  const { includesMe } = useAuthority(tournament);
  const byGame = (a: CupView, b: CupView) =>
    tournament.distinct_tables ? 0 : gameId(a.rules).localeCompare(gameId(b.rules));
  const seated = allMatches(cups)
    .flatMap(({ cup, match }) => (match.table ? { cup, match, table: match.table } : []))
    .sort((a, b) => byGame(a.cup, b.cup) || a.table.number - b.table.number);
  if (!seated.length) return null;
  const plain = seated.filter(
    ({ match }) => !urgentMatter(tournament, match) && !includesMe(playersOf(match)),
  );
  return (
    <>
      <ResultSheet tournament={tournament} seated={plain}>
        {hasManyTables(shown) && <PrintRound id={tournament.id} cup={shown} />}
      </ResultSheet>
      <section class="tables" aria-label={t.tables}>
        {seated.map(({ cup, match, table }) => (
          <div key={`${cup.id} ${match.id} ${match.attempt}`} class="card stack">
            <div class="row tight spread">
              <h3>
                {terms.table(table.number)} <small>{cupName(cup)}</small>
              </h3>
              <Button
                look="plain"
                aria-label={`${t.more}: ${pairName(tournament, cup, match)}`}
                onClick={() => onPick({ cup: cup.id, match: match.id })}
              >
                {t.more}
              </Button>
            </div>
            <TableResult tournament={tournament} cup={cup} match={match} table={table} />
          </div>
        ))}
      </section>
    </>
  );
}

function TableResult(props: MatchProps & { table: TableView }) {
  const { tournament, match, table } = props;
  const own = useAuthority(tournament).includesMe(playersOf(match));
  const matter = urgentMatter(tournament, match);
  return (
    <>
      <small class="lines">
        {!matter && startText(tournament, table)} <strong>{matter ?? terms.whoWon}</strong>
      </small>
      {matter ? !own && <TableMatter {...props} /> : <ResultButtons {...props} />}
      {own && <small>{t.ownTable}</small>}
    </>
  );
}
