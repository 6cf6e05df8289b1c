import { gameNamed } from "../../games";
import { shareable } from "../../net/connection";
import type { Desk, Tournament, TournamentYou } from "../../net/protocol";
import { heldCups } from "../../tournament/steps";
import { NumberField, Tick } from "../../ui/fields";
import { LineForm } from "../../ui/LineForm";
import { Share } from "../../ui/Share";
import { useCommand } from "../../ui/toasts";
import { Asking } from "../forms/Asking";
import { t } from "../texts";
import { Cups } from "./Cups";
import { Deletion } from "./Deletion";
import { Judges } from "./Judges";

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
        {desk && heldCups(tournament).some(({ rules }) => gameNamed(rules.game).refereed) && (
          <details>
            <summary>{t.referees}</summary>
            <div class="stack">
              <p>{t.refereesHint}</p>
              <Share
                link={shareable(`/referee/${tournament.id}#invitation=${desk.referee_code}`)}
              />
              <Asking
                stream={tournament.id}
                action={t.dismissReferees}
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
