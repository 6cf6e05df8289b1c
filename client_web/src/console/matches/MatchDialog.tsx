import type { TournamentView } from "../../net/wire";
import { refereedTable } from "../../referee/refereedTable";
import { navigate } from "../../router";
import { MatchRulings } from "../../rulings/MatchRulings";
import { outcomeText } from "../../rulings/results";
import { LastRuling } from "../../rulings/undo/LastRuling";
import type { MatchIds } from "../../tournament/model/matches";
import { lastRoom } from "../../tournament/model/matches";
import { pairName } from "../../tournament/model/names";
import { terms } from "../../tournament/model/terms";
import { ResultButtons } from "../../tournament/tables/ResultButtons";
import { startText } from "../../tournament/tables/table";
import { useCommand } from "../../ui/commands/useCommand";
import { Button } from "../../ui/controls/Button";
import { Dialog } from "../../ui/controls/Dialog";
import { Icon } from "../../ui/Icon";
import { t } from "./texts";

/** One match, with its result and all that a judge can do about it. */
export function MatchDialog(props: MatchIds & { tournament: TournamentView; onClose(): void }) {
  const { tournament, onClose } = props;
  const [run] = useCommand(tournament.id);
  const cup = tournament.cups[props.cup];
  const match = cup?.matches[props.match];
  if (!cup || !match) return null;

  const { table, attempt } = match;
  const room = lastRoom(match);
  const { refereed } = cup;
  function referee() {
    refereedTable.value = table?.number ?? null;
    navigate(`/referee/${tournament.id}`);
  }
  const start = () =>
    run({ type: "referee", cup: cup.id, match: match.id, attempt, turn: 0, action: "start" });
  return (
    <Dialog
      title={`${terms.match(match.id + 1)}: ${pairName(tournament, cup, match)}`}
      onClose={onClose}
    >
      {match.outcome && <p>{outcomeText(tournament, match)}</p>}
      {table && (
        <p>
          <strong>{terms.table(table.number)}.</strong> {startText(tournament, table)}
        </p>
      )}
      {table && !table.disputed && (
        <fieldset>
          <legend>{terms.whoWon}</legend>
          <ResultButtons tournament={tournament} cup={cup} match={match} />
        </fieldset>
      )}
      <div class="row">
        {room && (
          <a class="button small" href={`/r/${room}`}>
            <Icon name="eye" /> {t.watch}
          </a>
        )}
        {table && (refereed || match.status === "called") && (
          <Button look="small" onClick={refereed ? referee : start}>
            {refereed ? terms.referee : t.markStarted}
          </Button>
        )}
        <MatchRulings tournament={tournament} cup={cup} match={match} />
      </div>
      <LastRuling tournament={tournament} />
    </Dialog>
  );
}
