import { useEffect, useState } from "preact/hooks";
import { gameId } from "../../games";
import type { CupView, Desk, Marks, Person, TournamentView } from "../../net/wire";
import { RulingButton } from "../../rulings/RulingButton";
import { LastRuling } from "../../rulings/undo/LastRuling";
import { undrawnCups } from "../../tournament/model/cups";
import { cupName } from "../../tournament/model/names";
import { terms } from "../../tournament/model/terms";
import { ConfirmButton } from "../../ui/commands/ConfirmButton";
import { useCommand } from "../../ui/commands/useCommand";
import { Dialog } from "../../ui/controls/Dialog";
import { Checkbox, Select, TextField, toggled } from "../../ui/controls/fields";
import { common } from "../../ui/texts";
import { tableChoices } from "../tables/tableChoices";
import { CardCode } from "./CardCode";
import { DrawnCupRow } from "./DrawnCupRow";
import { PersonDetails } from "./PersonDetails";
import { t } from "./peopleTexts";
import { PersonWarnings } from "./Warnings";

export const FLAGS = ["remote", "no_phone", "on_break", "more_time"] as const;

interface Props {
  tournament: TournamentView;
  /** The cups that this judge rules. */
  judged: CupView[];
  desk: Desk;
  person: Person;
  onClose(): void;
}

export function PersonDialog({ tournament, judged, desk, person, onClose }: Props) {
  const entry = person.id;
  // Local copies that run ahead of the server's, so that two quick ticks do not undo each other.
  const [marks, setMarks] = useState(person.marks);
  const [cups, setCups] = useState(person.cups);
  const storedCups = person.cups.join();
  // A new class, or a category's button, moves them.
  useEffect(() => setCups(person.cups), [storedCups]);
  const stream = tournament.id;
  const [run] = useCommand(stream);
  const [name, setName] = useState(person.plain_name);
  const update = (changes: object) => run({ type: "update_entry", entry, ...changes });
  async function mark(changes: Partial<Marks>) {
    setMarks({ ...marks, ...changes });
    if (!(await update({ marks: { ...marks, ...changes } }))) setMarks(marks);
  }
  async function toggleCup(cup: number) {
    setCups(toggled(cups, cup));
    if (!(await update({ cups: toggled(cups, cup) }))) setCups(cups);
  }
  const entered = tournament.cups.filter(({ id }) => person.cups.includes(id));
  const drawn = entered.filter(({ status }) => status !== "entries");
  const tables = tableChoices(tournament, marks.table);

  return (
    <Dialog title={person.name} onClose={onClose}>
      <PersonDetails tournament={tournament} desk={desk} person={person} />
      <fieldset>
        <legend>{terms.cups}</legend>
        {undrawnCups(tournament)
          .sort((a, b) => gameId(a.rules).localeCompare(gameId(b.rules)))
          .map((cup) => (
            <Checkbox
              key={cup.id}
              label={cupName(cup)}
              checked={cups.includes(cup.id)}
              onChange={() => toggleCup(cup.id)}
            />
          ))}
        {drawn.map((cup) => (
          <DrawnCupRow
            key={cup.id}
            tournament={tournament}
            cup={cup}
            entry={entry}
            mayRule={judged.includes(cup)}
          />
        ))}
      </fieldset>
      <div class="doubts stack" role="status">
        <PersonWarnings tournament={tournament} person={person} />
      </div>
      <fieldset>
        <legend>{t.marks}</legend>
        <div class="halves">
          {FLAGS.map((flag) => (
            <Checkbox
              key={flag}
              label={t[flag]}
              hint={t[`${flag}Hint`]}
              checked={marks[flag]}
              onChange={(on) => mark({ [flag]: on })}
            />
          ))}
          <Select<number | null>
            label={t.table}
            value={marks.table}
            options={[[null, t.anyTable], ...tables]}
            onChange={(table) => mark({ table })}
          />
          {entered.some(({ asks_age }) => asks_age) && (
            <label class="field">
              <span>{t.age}</span>
              <input
                type="number"
                min={1}
                max={120}
                defaultValue={person.age ?? ""}
                onChange={({ currentTarget: input }) =>
                  input.reportValidity() && update({ age: input.valueAsNumber || null })
                }
              />
            </label>
          )}
        </div>
      </fieldset>
      {person.card && (
        <details>
          <summary>{t.card}</summary>
          <div class="stack centred">
            <CardCode tournament={stream} code={person.card} />
            <RulingButton
              stream={stream}
              action={t.newCard}
              subject={person.name}
              reason="technical"
              command={{ type: "new_card", entry }}
            >
              <p>{t.newCardHint}</p>
            </RulingButton>
          </div>
        </details>
      )}
      <div class="row">
        <RulingButton
          stream={stream}
          action={t.rename}
          reason="mistake"
          command={{ type: "update_entry", entry, name }}
        >
          <TextField label={common.fullName} value={name} onChange={setName} required />
        </RulingButton>
        {!drawn.length && (
          <ConfirmButton
            stream={stream}
            action={t.remove}
            subject={person.name}
            look="small"
            command={{ type: "remove_entry", entry }}
          >
            <p>{t.removeHint}</p>
          </ConfirmButton>
        )}
      </div>
      <LastRuling tournament={tournament} />
    </Dialog>
  );
}
