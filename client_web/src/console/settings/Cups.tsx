import { useRef, useState } from "preact/hooks";
import { GAMES, gameNamed } from "../../games";
import type { Cup, Tournament } from "../../net/protocol";
import { entrantsOf, existingCups } from "../../tournament/model/cups";
import { cupName } from "../../tournament/model/names";
import { terms } from "../../tournament/model/terms";
import { takeFocus } from "../../ui/browser/focus";
import { useCommand } from "../../ui/commands/useCommand";
import { Button } from "../../ui/controls/Button";
import { Confirm } from "../../ui/controls/Dialog";
import { common } from "../../ui/texts";
import { CupForm } from "../setup/CupForm";
import { type CupSetup, presetFor, setupOf } from "../setup/cupSetup";
import { t } from "./texts";

/** Whether no screen could tell it from another cup. One that keeps its name is left in peace. */
function makesTwin(cups: Cup[], own: number | null, { rules, name }: CupSetup): boolean {
  const alike = cups.filter((cup) => cup.rules.game === rules.game && cup.name === name.trim());
  return alike.length > 0 && alike.every(({ id }) => id !== own);
}

/** The organiser's list of cups: changing, adding and removing them. */
export function Cups({ tournament }: { tournament: Tournament }) {
  const [run, busy] = useCommand(tournament.id);
  const [edited, edit] = useState<{ cup: number | null; setup: CupSetup } | null>(null);
  const [doomed, doom] = useState<Cup | null>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  const cups = existingCups(tournament);
  const twin = edited !== null && makesTwin(cups, edited.cup, edited.setup);
  function closeRemoval() {
    doom(null);
    setTimeout(() => takeFocus(heading.current));
  }
  return (
    <section class="card stack">
      <h2 ref={heading}>{t.cups}</h2>
      {cups.map((cup) => (
        <div key={cup.id} class="row tight spread">
          <p class="lines">
            <strong>{cupName(cup)}</strong>
            <small>
              {common.people(entrantsOf(tournament, cup).length)} ·{" "}
              {cup.venue === "table" ? terms.venueTable : terms.venueOnline}
            </small>
            <small>{gameNamed(cup.rules.game).summary(cup.rules, cup.venue)}</small>
          </p>
          <div class="row tight cup-actions">
            {cup.status === "entries" && cups.length > 1 && (
              <Button
                look="small"
                aria-label={`${t.removeCup}: ${cupName(cup)}`}
                onClick={() => doom(cup)}
              >
                {t.remove}
              </Button>
            )}
            {cup.status !== "finished" && (
              <Button
                look="small"
                aria-label={`${t.change}: ${cupName(cup)}`}
                onClick={() => edit({ cup: cup.id, setup: setupOf(cup) })}
              >
                {t.change}
              </Button>
            )}
          </div>
        </div>
      ))}
      <fieldset class="row">
        <legend>{t.addCup}</legend>
        {GAMES.map((game) => (
          <Button
            key={game.id}
            look="small"
            onClick={() => edit({ cup: null, setup: presetFor(game) })}
          >
            + {game.words.name}
          </Button>
        ))}
      </fieldset>
      {edited && (
        <Confirm
          title={`${edited.cup === null ? t.newCup : t.change}: ${gameNamed(edited.setup.rules.game).words.name}`}
          action={t.save}
          disabled={busy || twin}
          onConfirm={() => run({ type: "set_up_cup", ...edited })}
          onClose={() => edit(null)}
        >
          <CupForm
            setup={edited.setup}
            drawn={Boolean(tournament.cups[edited.cup ?? -1]?.matches.length)}
            unfolded
            twin={twin}
            onChange={(setup) => edit({ ...edited, setup })}
          />
        </Confirm>
      )}
      {doomed && <Removal tournament={tournament} cup={doomed} onClose={closeRemoval} />}
    </section>
  );
}

function Removal(props: { tournament: Tournament; cup: Cup; onClose(): void }) {
  const { tournament, cup, onClose } = props;
  const [run, busy] = useCommand(tournament.id);
  const entrants = entrantsOf(tournament, cup);
  const stranded = entrants.filter(({ cups }) => cups.length === 1).length;
  const { game } = cup.rules;
  const goesOn = existingCups(tournament).some(
    ({ id, rules }) => id !== cup.id && rules.game === game,
  );
  const judge = !goesOn && tournament.judges[game];
  return (
    <Confirm
      title={`${t.removeCup}: ${cupName(cup)}`}
      action={t.removeCup}
      disabled={busy}
      onConfirm={() => run({ type: "remove_cup", cup: cup.id })}
      onClose={onClose}
    >
      <p>{t.removeCupHint}</p>
      <p>{entrants.length ? t.losingCup(entrants.length) : t.emptyCup}</p>
      {stranded > 0 && <p class="notice">{t.leftWithoutCup(stranded)}</p>}
      {judge && <p class="notice">{t.losingJudge(judge.name)}</p>}
    </Confirm>
  );
}
