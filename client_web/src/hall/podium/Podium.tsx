import type { CupView, TournamentView } from "../../net/wire";
import { podiumOf } from "../../tournament/model/cups";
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
        {podiumOf(cup).map(({ entry, rank }) => (
          <li key={entry}>
            <FitText class="who" text={entryName(tournament, entry)} />
            <p>
              {rank === 1 ? <Icon name="cup" /> : <b>{t.ordinal(rank)} </b>}
              {rank === 1 ? terms.champion : t.place}
            </p>
          </li>
        ))}
      </ol>
    </>
  );
}
