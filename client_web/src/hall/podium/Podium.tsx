import type { Ranked, TournamentView } from "../../net/wire";
import { entryName } from "../../tournament/model/names";
import { terms } from "../../tournament/model/terms";
import { Icon } from "../../ui/Icon";
import { FitText } from "../../ui/layout/FitText";
import { t } from "../texts";

const CONFETTI = Array.from({ length: 36 }, (_, n) => n);

interface Props {
  tournament: TournamentView;
  places: Ranked[];
  /** Whether it is a whole cup's, whose winner is the Champion. */
  ofCup?: boolean;
}

export function Podium({ tournament, places, ofCup }: Props) {
  return (
    <>
      <div class="hall-confetti" aria-hidden="true">
        {CONFETTI.map((n) => (
          <i key={n} style={{ "--x": n / CONFETTI.length, "--lag": ((n * n * 7) % 23) / 23 }} />
        ))}
      </div>
      <ol class="hall-podium" aria-label={terms.podium}>
        {places.map(({ entry, rank }) => (
          <li key={entry}>
            <FitText class="who" text={entryName(tournament, entry)} />
            <p>
              {rank === 1 && ofCup ? <Icon name="cup" /> : <b>{t.ordinal(rank)} </b>}
              {rank === 1 && ofCup ? terms.champion : t.place}
            </p>
          </li>
        ))}
      </ol>
    </>
  );
}
