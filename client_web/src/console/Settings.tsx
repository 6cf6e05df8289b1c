import { useState } from "preact/hooks";
import { GAMES, gameNamed } from "../games";
import { shareable } from "../net/connection";
import type { Desk, Tournament, TournamentYou } from "../net/protocol";
import { cupName } from "../tournament/wording";
import { Confirm } from "../ui/Dialog";
import { Button, NumberField, Tick } from "../ui/fields";
import { LineForm } from "../ui/LineForm";
import { Share } from "../ui/Share";
import { useCommand } from "../ui/toasts";
import { Asking } from "./Asking";
import { CupForm, type CupSetup, presetFor, setupOf } from "./CupForm";
import { Deletion } from "./Deletion";
import { Judges } from "./Judges";
import { t } from "./texts";

interface Props {
  tournament: Tournament;
  you: TournamentYou;
  desk: Desk | null;
}

export function Settings({ tournament, you, desk }: Props) {
  const [run] = useCommand(tournament.id);
  const configure = (changes: object) => run({ type: "configure", ...changes });
  const switches = [
    ["entries_open", t.entriesOpen, undefined],
    ["approval", t.approval, t.approvalHint],
    ["listed", t.listed, t.listedHint],
    ["short_names", t.shortNames, t.shortNamesHint],
  ] as const;
  return (
    <div class="tiles">
      <section class="card stack">
        <h2>{t.entries}</h2>
        <div>
          {switches.map(([key, label, hint]) => (
            <Tick
              key={key}
              label={label}
              hint={hint}
              checked={tournament[key]}
              onChange={(on) => configure({ [key]: on })}
            />
          ))}
        </div>
        <LineForm
          label={t.newName}
          action={t.save}
          maxLength={100}
          onSubmit={(name) => configure({ name })}
        />
      </section>
      <Cups tournament={tournament} />
      <section class="card stack">
        <h2>{t.tableCount}</h2>
        <div class="row">
          {Object.entries(tournament.tables).map(([game, count]) => (
            <NumberField
              key={game}
              label={gameNamed(game).words.name}
              min={1}
              max={500}
              value={count}
              onChange={(changed) => configure({ tables: { [game]: changed } })}
            />
          ))}
        </div>
        {desk && tournament.cups.some(({ rules }) => gameNamed(rules.game).refereed) && (
          <details>
            <summary>{t.referees}</summary>
            <div class="stack">
              <p>{t.refereesHint}</p>
              <Share
                link={shareable(`/referee/${tournament.id}#invitation=${desk.referee_code}`)}
              />
              <Asking
                stream={tournament.id}
                action={t.dismiss}
                subject={t.referees}
                command={{ type: "dismiss_referees" }}
              >
                <p>{t.dismissRefereesHint}</p>
              </Asking>
            </div>
          </details>
        )}
      </section>
      <Judges tournament={tournament} you={you} />
      <Deletion tournament={tournament} />
    </div>
  );
}

function Cups({ tournament }: { tournament: Tournament }) {
  const [run, busy] = useCommand(tournament.id);
  const [edited, edit] = useState<{ cup: number | null; setup: CupSetup } | null>(null);
  return (
    <section class="card stack">
      <h2>{t.cups}</h2>
      {tournament.cups.map((cup) => (
        <div key={cup.id} class="row tight spread">
          <p class="lines">
            <strong>{cupName(cup)}</strong>
            <small>{gameNamed(cup.rules.game).summary(cup.rules, cup.venue)}</small>
          </p>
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
          disabled={busy}
          onConfirm={() => run({ type: "set_up_cup", ...edited })}
          onClose={() => edit(null)}
        >
          <CupForm
            setup={edited.setup}
            drawn={Boolean(tournament.cups[edited.cup ?? -1]?.matches.length)}
            unfolded
            onChange={(setup) => edit({ ...edited, setup })}
          />
        </Confirm>
      )}
    </section>
  );
}
