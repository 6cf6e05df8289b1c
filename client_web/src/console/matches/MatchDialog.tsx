import { gameNamed } from "../../games";
import type { Tournament } from "../../net/protocol";
import { refereedTable } from "../../referee/RefereePage";
import { go } from "../../router";
import { isDisputed, ResultButtons, resultName, startText } from "../../tournament/AtTable";
import { t as words } from "../../tournament/texts";
import { pairName } from "../../tournament/wording";
import { Dialog } from "../../ui/Dialog";
import { Button } from "../../ui/fields";
import { Icon } from "../../ui/Icon";
import { useCommand } from "../../ui/toasts";
import { t } from "../texts";
import { MatchRulings } from "./MatchRulings";

export interface MatchIds {
  cup: number;
  match: number;
}

export function MatchDialog(props: MatchIds & { tournament: Tournament; onClose(): void }) {
  const { tournament, onClose } = props;
  const [run] = useCommand(tournament.id);
  const cup = tournament.cups[props.cup];
  const match = cup?.matches[props.match];
  if (!cup || !match) return null;

  const { table, attempt } = match;
  const room = match.room ?? match.games.at(-1)?.room;
  const refereed = gameNamed(cup.rules.game).refereed;
  function referee() {
    refereedTable.value = table?.number ?? null;
    go(`/referee/${tournament.id}`);
  }
  const start = () =>
    run({ type: "referee", cup: cup.id, match: match.id, attempt, turn: 0, action: "start" });
  return (
    <Dialog
      title={`${words.match(match.id + 1)}: ${pairName(tournament, cup, match)}`}
      onClose={onClose}
    >
      {match.winner !== null && <p>{resultName(tournament, match.winner)}</p>}
      {table && (
        <p>
          <strong>{words.table(table.number)}.</strong> {startText(tournament, table)}
        </p>
      )}
      {table && !isDisputed(table) && (
        <fieldset>
          <legend>{words.whoWon}</legend>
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
            {refereed ? words.referee : t.markStarted}
          </Button>
        )}
        <MatchRulings tournament={tournament} cup={cup} match={match} />
      </div>
    </Dialog>
  );
}
