import { useEffect, useState } from "preact/hooks";
import { ask } from "../net/requests";
import type { CorrectionPreview, TournamentView } from "../net/wire";
import { type CupMatch, playersOf } from "../tournament/model/matches";
import { entryName, pairName } from "../tournament/model/names";
import { terms } from "../tournament/model/terms";
import { showRefusal } from "../ui/messages/toasts";
import { RulingButton } from "./RulingButton";
import { t } from "./texts";
import { useWinnerField } from "./useWinnerField";

type Props = CupMatch & { tournament: TournamentView };
/** Changes a finished match's winner, after showing which later matches that would void. */
export function Correction({ tournament, cup, match }: Props) {
  const players = playersOf(match);
  const others = players.filter((entry) => entry !== match.winner);
  const [winner, field] = useWinnerField(
    tournament,
    others,
    players.length === 2 ? [t.playAgain] : undefined,
  );
  const [preview, setPreview] = useState<CorrectionPreview | null>(null);
  useEffect(() => {
    ask(tournament.id, { type: "preview_correction", cup: cup.id, match: match.id })
      .then(setPreview)
      .catch(showRefusal);
  }, [tournament.id, cup, match.id]);
  const returning = players.filter((entry) => {
    const { left = [], disqualified = [] } = tournament.entries[entry] ?? {};
    return (
      left.includes(cup.id) && (winner === null ? !disqualified.includes(cup.id) : winner === entry)
    );
  });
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
