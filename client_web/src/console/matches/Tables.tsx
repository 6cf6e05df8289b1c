import type { CupView, TournamentView } from "../../net/wire";
import { Dispute } from "../../rulings/Dispute";
import { allMatches } from "../../tournament/model/matches";
import { cupName, pairName } from "../../tournament/model/names";
import { terms } from "../../tournament/model/terms";
import { ResultButtons } from "../../tournament/tables/ResultButtons";
import { startText } from "../../tournament/tables/table";
import { Button } from "../../ui/controls/Button";
import type { MatchIds } from "./MatchDialog";
import { t } from "./texts";

/** The matches at real tables, of all of a judge's cups, each waiting for its result. */
export function Tables(props: {
  tournament: TournamentView;
  cups: CupView[];
  onPick(match: MatchIds): void;
}) {
  const { tournament, cups, onPick } = props;
  const seated = allMatches(cups)
    .flatMap(({ cup, match }) => (match.table ? { cup, match, table: match.table } : []))
    .sort(
      (a, b) => a.cup.rules.game.localeCompare(b.cup.rules.game) || a.table.number - b.table.number,
    );
  if (!seated.length) return null;
  return (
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
          <small class="lines">
            {startText(tournament, table)} <strong>{terms.whoWon}</strong>
          </small>
          {table.disputed ? (
            <Dispute tournament={tournament} cup={cup} match={match} />
          ) : (
            <ResultButtons tournament={tournament} cup={cup} match={match} />
          )}
        </div>
      ))}
    </section>
  );
}
