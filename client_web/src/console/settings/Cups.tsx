import { useRef, useState } from "preact/hooks";
import { gameId } from "../../games";
import type { CupView, TournamentView } from "../../net/wire";
import { entrantsOf, existingCups } from "../../tournament/model/cups";
import { formatName } from "../../tournament/model/formatName";
import { withOtherGames } from "../../tournament/model/games";
import { cupName } from "../../tournament/model/names";
import { terms } from "../../tournament/model/terms";
import { rulesSummary, venueName } from "../../tournament/model/venue";
import { takeFocus } from "../../ui/browser/focus";
import { useCommand } from "../../ui/commands/useCommand";
import { Button } from "../../ui/controls/Button";
import { Confirm } from "../../ui/controls/Dialog";
import { common } from "../../ui/texts";
import { t as categoryTexts } from "../categories/texts";
import { conditionsText } from "../categories/words";
import { type FilledSetup, newCategory, setupOf } from "../setup/cupSetup";
import { newOtherGame, t as otherTexts } from "../setup/OtherGameFields";
import { CupDialog } from "./CupDialog";
import { DivisionButton } from "./DivisionButton";
import { t } from "./texts";

/** The organiser's list of cups: changing, adding and removing them. */
export function Cups({ tournament }: { tournament: TournamentView }) {
  const [edited, edit] = useState<{ cup: number | null; setup: FilledSetup } | null>(null);
  const [removing, setRemoving] = useState<CupView | null>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  const cups = existingCups(tournament);
  function closeRemoval() {
    setRemoving(null);
    setTimeout(() => takeFocus(heading.current));
  }
  return (
    <section class="card stack">
      <h2 ref={heading}>{terms.cups}</h2>
      <DivisionButton tournament={tournament} />
      {cups.map((cup) => (
        <div key={cup.id} class="row tight spread">
          <p class="lines">
            <strong>{cupName(cup)}</strong>
            <Takes cup={cup} />
            <small>
              {common.people(entrantsOf(tournament, cup).length)} · {venueName(tournament, cup)} ·{" "}
              {formatName(cup)}
            </small>
            <small>{rulesSummary(tournament, cup)}</small>
          </p>
          <div class="row tight cup-actions">
            {cup.status === "entries" && cups.length > 1 && (
              <Button
                look="small"
                aria-label={`${t.removeCup}: ${cupName(cup)}`}
                onClick={() => setRemoving(cup)}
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
        {withOtherGames(cups).map((game) => (
          <Button
            key={game.id}
            look="small"
            onClick={() => edit({ cup: null, setup: newCategory(game, cups) })}
          >
            + {game.words.name}
          </Button>
        ))}
        <Button look="small" onClick={() => edit({ cup: null, setup: newOtherGame() })}>
          + {otherTexts.other}
        </Button>
      </fieldset>
      {edited && <CupDialog tournament={tournament} {...edited} onClose={() => edit(null)} />}
      {removing && (
        <RemoveCupDialog tournament={tournament} cup={removing} onClose={closeRemoval} />
      )}
    </section>
  );
}

/** Whom a cup takes, unless its name says so already. */
function Takes({ cup: { takes, name } }: { cup: CupView }) {
  const who = takes && (conditionsText(takes) || categoryTexts.theRest);
  return who && who !== name ? <small>{categoryTexts.takes(who)}</small> : null;
}

function RemoveCupDialog(props: { tournament: TournamentView; cup: CupView; onClose(): void }) {
  const { tournament, cup, onClose } = props;
  const [run, busy] = useCommand(tournament.id);
  const entrants = entrantsOf(tournament, cup);
  const leftWithoutCup = entrants.filter(({ cups }) => cups.length === 1).length;
  const game = gameId(cup.rules);
  const gameHasOtherCup = existingCups(tournament).some(
    ({ id, rules }) => id !== cup.id && gameId(rules) === game,
  );
  const judge = !gameHasOtherCup && tournament.judges[game];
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
      {leftWithoutCup > 0 && <p class="notice">{t.leftWithoutCup(leftWithoutCup)}</p>}
      {judge && <p class="notice">{t.losingJudge(judge.name)}</p>}
    </Confirm>
  );
}
