import type { TournamentView } from "../net/wire";
import type { CupMatch } from "../tournament/model/matches";
import { entryName, pairName } from "../tournament/model/names";
import { terms } from "../tournament/model/terms";
import { RulingButton } from "./RulingButton";
import { t } from "./texts";
import { usePreview } from "./usePreview";
import { useWinnerField } from "./useWinnerField";

type Props = CupMatch & { tournament: TournamentView };
/** Changes a finished match's winner, after showing which later matches that would void. */
export function Correction({ tournament, cup, match }: Props) {
  const preview = usePreview(tournament.id, cup, {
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
  const voided = preview?.voids.flatMap((id) => cup.matches[id] ?? []) ?? [];
  return (
    <RulingButton
      stream={tournament.id}
      subject={pairName(tournament, cup, match)}
      action={t.correct}
      reason="mistake"
      command={
        preview && winner !== undefined
          ? { type: "correct", cup: cup.id, match: match.id, winner, voids: preview.voids }
          : null
      }
    >
      {field}
      {returning.length > 0 && (
        <p class="notice">
          {t.returning(returning.map((n) => entryName(tournament, n)).join(", "))}
        </p>
      )}
      <div class={voided.length || preview?.podium ? "notice" : "muted"}>
        <strong>{voided.length ? t.voids : t.voidsNothing}</strong>
        <ul class="voids">
          {voided.map((each) => (
            <li key={each.id}>
              {terms.match(each.id + 1)}: {pairName(tournament, cup, each)}
            </li>
          ))}
        </ul>
        {preview?.podium && t.voidsPodium}
      </div>
    </RulingButton>
  );
}
