import type { CorrectionOption } from "../net/wire";
import type { MatchProps } from "../tournament/model/matches";
import { pairName } from "../tournament/model/names";
import { terms } from "../tournament/model/terms";
import { Consequences } from "./Consequences";
import { RulingButton } from "./RulingButton";
import { t } from "./texts";
import { usePreview } from "./usePreview";
import { useWinnerField } from "./useWinnerField";
import { WaitingRound } from "./WaitingRound";

function choiceOf({ winner, tie }: CorrectionOption) {
  return winner ?? (tie ? "tie" : "again");
}

/** Changes a finished match's result, after showing which later matches that would void. */
export function Correction({ tournament, cup, match }: MatchProps) {
  const preview = usePreview(tournament, cup, {
    type: "preview_correction",
    cup: cup.id,
    match: match.id,
  });
  const options = preview?.options ?? [];
  const [choice, field] = useWinnerField(
    tournament,
    options.flatMap(({ winner }) => winner ?? []),
    options
      .filter(({ winner }) => winner === null)
      .map((option) => [`${choiceOf(option)}`, option.tie ? terms.tie : t.playAgain]),
  );
  const chosen = options.find((option) => choiceOf(option) === choice);
  const ids = { cup: cup.id, match: match.id };
  if (!preview) return null;
  if (!options.length) return <p class="muted">{t.nothingToCorrect}</p>;
  return (
    <RulingButton
      stream={tournament.id}
      subject={pairName(tournament, cup, match)}
      action={t.correct}
      reason="mistake"
      command={
        chosen
          ? {
              type: "correct",
              ...ids,
              winner: chosen.winner,
              tie: chosen.tie,
              voids: preview.voids,
            }
          : null
      }
    >
      {field}
      <Consequences
        tournament={tournament}
        cup={cup}
        {...preview}
        returning={chosen?.returning ?? []}
      />
      {chosen && <WaitingRound cup={cup} match={match} dropped={choice === "again"} />}
    </RulingButton>
  );
}
