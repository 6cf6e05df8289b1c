import { gameOf } from "../../games";
import { dayAndTime } from "../../language";
import { shareableUrl, typedAddress } from "../../net/links";
import type { CupView, TournamentView } from "../../net/wire";
import { cupName, spacedCode } from "../../tournament/model/names";
import { terms } from "../../tournament/model/terms";
import { FitText } from "../../ui/layout/FitText";
import { Qr } from "../../ui/share/Qr";
import { common } from "../../ui/texts";
import { t } from "../texts";

const NEWEST = 3;

interface Props {
  tournament: TournamentView;
  cups: CupView[];
  /** Whether there is room to greet the newest entrants. */
  greets: boolean;
}

/** Before the draw: how to join, and who has. */
export function Welcome({ tournament, cups, greets }: Props) {
  const entered = [...tournament.entries.entries()].filter(([, entry]) => entry.cups.length > 0);
  return (
    <div class="hall-welcome">
      <figure>
        <Qr text={shareableUrl(`/t/${tournament.id}`)} />
        <figcaption>{t.scan}</figcaption>
      </figure>
      <div class="hall-steps">
        <p>{t.open}</p>
        <FitText class="hall-address" text={typedAddress()} />
        <p>{t.type}</p>
        <FitText class="hall-code" text={spacedCode(tournament.code)} />
      </div>
      <ul class="hall-cups">
        {cups.map((cup) => {
          const { Emblem } = gameOf(cup.rules);
          const count = entered.filter(([, entry]) => entry.cups.includes(cup.id)).length;
          const start = cup.starts_at !== null && terms.startsAt(dayAndTime(cup.starts_at));
          return (
            <li key={cup.id}>
              <Emblem />
              <FitText text={cupName(cup)} />
              <FitText text={count ? common.people(count) : t.nobodyYet} />
              {start && <FitText class="hall-start" text={start} />}
            </li>
          );
        })}
      </ul>
      {greets && entered.length > 0 && (
        <div class="hall-newest">
          <b>{t.welcome}</b>
          {entered
            .slice(-NEWEST)
            .reverse()
            .map(([id, { name }]) => (
              <FitText key={id} text={name} />
            ))}
        </div>
      )}
    </div>
  );
}
