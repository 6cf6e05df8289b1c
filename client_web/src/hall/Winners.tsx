import { Fit } from "../display/Fit";
import type { Cup, Tournament } from "../net/protocol";
import { t as words } from "../tournament/texts";
import { entryName } from "../tournament/wording";
import { Icon } from "../ui/Icon";
import { t } from "./texts";

const CONFETTI = Array.from({ length: 36 }, (_, n) => n);

export function Winners({ tournament, cup }: { tournament: Tournament; cup: Cup }) {
  return (
    <>
      <div class="hall-confetti" aria-hidden="true">
        {CONFETTI.map((n) => (
          <i key={n} style={{ "--x": n / CONFETTI.length, "--lag": ((n * n * 7) % 23) / 23 }} />
        ))}
      </div>
      <ol class="hall-podium" aria-label={words.podium}>
        {cup.podium.map((entry, n) => (
          <li key={entry}>
            <Fit class="who" text={entryName(tournament, entry)} />
            <p>
              {n ? <b>{t.ordinal(n + 1)} </b> : <Icon name="cup" />}
              {n ? t.place : words.champion}
            </p>
          </li>
        ))}
      </ol>
    </>
  );
}
