import { useCommand } from "../../ui/commands/useCommand";
import { Button } from "../../ui/controls/Button";
import type { MatchProps } from "../model/matches";
import { pairName } from "../model/names";
import { terms } from "../model/terms";
import { ResultButtons } from "./ResultButtons";
import { resultName, startText } from "./table";
import { t } from "./texts";

/** A player's own match at a real table: who starts, and reporting the result. */
export function OwnTableMatch({ entry, ...props }: MatchProps & { entry: number }) {
  const { tournament, cup, match } = props;
  const { table } = match;
  const [run, busy] = useCommand(tournament.id);
  if (!table) return null;
  const [claim] = table.claims;
  const where = { cup: cup.id, match: match.id, attempt: match.attempt, turn: table.turn };
  const state = table.disputed
    ? t.disputed
    : table.overtime
      ? t.outOfTime
      : claim &&
        (claim.by === entry && table.claims.length === 1 ? t.youReported : t.theyReported)(
          resultName(tournament, claim.winner),
        );
  return (
    <>
      <p>
        <strong>{pairName(tournament, cup, match)}</strong>
        <br />
        {startText(tournament, table)}
      </p>
      {cup.refereed && (
        <a class="button primary" href={`/referee/${tournament.id}`}>
          {terms.referee}
        </a>
      )}
      <fieldset disabled={table.with_judge}>
        <legend>{terms.whoWon}</legend>
        <ResultButtons {...props} />
      </fieldset>
      <div class="report" role="status">
        {state && <p class="notice">{state}</p>}
      </div>
      {claim?.by === entry && !table.with_judge && (
        <Button
          look="small"
          disabled={busy}
          onClick={() => run({ type: "referee", action: "undo", ...where })}
        >
          {t.takeBack}
        </Button>
      )}
    </>
  );
}
