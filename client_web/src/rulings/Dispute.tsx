import type { MatchProps } from "../tournament/model/matches";
import { playersOf } from "../tournament/model/matches";
import { entryName, pairName } from "../tournament/model/names";
import { terms } from "../tournament/model/terms";
import { reportCommand, resultName } from "../tournament/tables/table";
import { ResumeButton } from "./ResumeButton";
import { RulingButton } from "./RulingButton";
import { t } from "./texts";
import { useWinnerField } from "./useWinnerField";

/** Settles a match at a real table whose players reported different results. */
export function Dispute({ tournament, cup, match }: MatchProps) {
  const [winner, field] = useWinnerField(
    tournament,
    playersOf(match),
    cup.can_tie ? [[null, terms.tie]] : [],
  );
  return (
    <RulingButton
      stream={tournament.id}
      subject={pairName(tournament, cup, match)}
      action={t.settle}
      look="primary"
      reason="mistake"
      command={winner === undefined ? null : reportCommand({ cup, match }, winner)}
    >
      {match.table?.claims.map(({ by, winner }) => (
        <p key={by}>{t.claims(entryName(tournament, by), resultName(tournament, winner))}</p>
      ))}
      {field}
      <div class="row">
        <ResumeButton tournament={tournament} cup={cup} match={match} step="start">
          {t.playOn}
        </ResumeButton>
        <small>{t.playOnHint}</small>
      </div>
    </RulingButton>
  );
}
