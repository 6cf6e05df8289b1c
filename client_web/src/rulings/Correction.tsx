import type { TournamentView } from "../net/wire";
import type { CupMatch } from "../tournament/model/matches";
import { pairName } from "../tournament/model/names";
import { Consequences } from "./Consequences";
import { RulingButton } from "./RulingButton";
import { t } from "./texts";
import { usePreview } from "./usePreview";
import { useWinnerField } from "./useWinnerField";

type Props = CupMatch & { tournament: TournamentView };
/** Changes a finished match's winner, after showing which later matches that would void. */
export function Correction({ tournament, cup, match }: Props) {
  const preview = usePreview(tournament, cup, {
    type: "preview_correction",
    cup: cup.id,
    match: match.id,
  });
  const options = preview?.options ?? [];
  const [winner, field] = useWinnerField(
    tournament,
    options.flatMap((option) => option.winner ?? []),
    options.some((option) => option.winner === null) ? [t.playAgain] : undefined,
  );
  const returning = options.find((option) => option.winner === winner)?.returning ?? [];
  if (!preview) return null;
  if (!options.length) return <p class="muted">{t.nothingToCorrect}</p>;
  return (
    <RulingButton
      stream={tournament.id}
      subject={pairName(tournament, cup, match)}
      action={t.correct}
      reason="mistake"
      command={
        winner !== undefined
          ? { type: "correct", cup: cup.id, match: match.id, winner, voids: preview.voids }
          : null
      }
    >
      {field}
      <Consequences tournament={tournament} cup={cup} {...preview} returning={returning} />
    </RulingButton>
  );
}
