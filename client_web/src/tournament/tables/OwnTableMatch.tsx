import type { TournamentView } from "../../net/wire";
import type { CupMatch } from "../model/matches";
import { pairName } from "../model/names";
import { terms } from "../model/terms";
import { ResultButtons } from "./ResultButtons";
import { resultName, startText } from "./table";
import { t } from "./texts";

type Props = CupMatch & { tournament: TournamentView };

/** A player's own match at a real table: who starts, and reporting the result. */
export function OwnTableMatch({ entry, ...props }: Props & { entry: number }) {
  const { tournament, cup, match } = props;
  const { table } = match;
  if (!table) return null;
  const [claim] = table.claims;
  const state = table.disputed
    ? t.disputed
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
      <fieldset>
        <legend>{terms.whoWon}</legend>
        <ResultButtons {...props} />
      </fieldset>
      <div class="report" role="status">
        {state && <p class="notice">{state}</p>}
      </div>
    </>
  );
}
