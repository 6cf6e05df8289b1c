import type { CupView, TournamentView } from "../../net/wire";
import { entryName } from "../../tournament/model/names";
import { terms } from "../../tournament/model/terms";
import { Icon } from "../../ui/Icon";
import { FitText } from "../../ui/layout/FitText";
import { t } from "../texts";

const CONFETTI = Array.from({ length: 36 }, (_, n) => n);

export function Podium({ tournament, cup }: { tournament: TournamentView; cup: CupView }) {
  return (
    <>
      <div class="hall-confetti" aria-hidden="true">
        {CONFETTI.map((n) => (
          <i key={n} style={{ "--x": n / CONFETTI.length, "--lag": ((n * n * 7) % 23) / 23 }} />
        ))}
      </div>
      <ol class="hall-podium" aria-label={terms.podium}>
        {cup.podium.map((entry, n) => (
          <li key={entry}>
            <FitText class="who" text={entryName(tournament, entry)} />
            <p>
              {n ? <b>{t.ordinal(n + 1)} </b> : <Icon name="cup" />}
              {n ? t.place : terms.champion}
            </p>
          </li>
        ))}
      </ol>
    </>
  );
}
