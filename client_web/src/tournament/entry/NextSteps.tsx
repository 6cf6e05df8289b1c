import { gameOf } from "../../games";
import type { CupView, TournamentView } from "../../net/wire";
import type { Held } from "../cards/held";
import { currentCall } from "../model/matches";
import { cupName } from "../model/names";
import { nextStep } from "./nextStep";
import { t } from "./texts";

/** One line for each of a person's cups. What is under way comes first, and what is over last. */
export function NextSteps({ tournament, person }: { tournament: TournamentView; person: Held }) {
  const { entry, own } = person;
  const call = currentCall(tournament, entry);
  const urgency = ({ id, status }: CupView) =>
    id === call?.cup.id ? 3 : status === "entries" ? 1 : own.to_play.includes(id) ? 2 : 0;
  const cups = tournament.cups.filter(({ id }) => own.cups.includes(id));
  cups.sort((a, b) => urgency(b) - urgency(a));
  return (
    <div class="stack" aria-live="polite">
      {!cups.length && <p>{t.inNoCup}</p>}
      {cups.map((cup) => {
        const { Emblem } = gameOf(cup.rules);
        return (
          <div key={cup.id} class="step">
            <Emblem />
            <p>
              <small>{cupName(cup)}</small>
              {nextStep(tournament, cup, person)}
            </p>
          </div>
        );
      })}
    </div>
  );
}
