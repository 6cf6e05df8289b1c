import { gameOf } from "../../games";
import { timeOfDay } from "../../language";
import type { CupView, Person, TournamentView } from "../../net/wire";
import { t as undoTexts } from "../../rulings/undo/texts";
import { terms } from "../../tournament/model/terms";
import { whyLeft } from "../../tournament/standings/words";
import { useCommand } from "../../ui/commands/useCommand";
import { Button } from "../../ui/controls/Button";
import { Checkbox } from "../../ui/controls/fields";
import { valueName } from "../categories/words";
import { BringBack } from "./BringBack";
import { t as listTexts } from "./listTexts";
import { FLAGS } from "./PersonDialog";
import { t } from "./peopleTexts";
import { PersonWarnings } from "./Warnings";

interface Props {
  tournament: TournamentView;
  person: Person;
}

/** Each category is named once, after its games. */
function cupsText({ tournament, person }: Props): string {
  function partIn(cup: CupView): string {
    const [game, why] = [gameOf(cup.rules).words.name, whyLeft(tournament, cup, person.id)];
    return why ? `${game} (${why})` : game;
  }
  const cups = tournament.cups.filter(({ id }) => person.cups.includes(id));
  return [...new Set(cups.map(({ name }) => name))]
    .map((name) => {
      const games = cups.filter((cup) => cup.name === name).map(partIn);
      return [games.join(", "), name].filter(Boolean).join(": ");
    })
    .join(" · ");
}

function facts(props: Props, ...more: (string | false)[]): string {
  const { person } = props;
  const { group, age, year, marks, claimed, entered_at } = person;
  return [
    group,
    age === null ? year : t.aged(age),
    ...Object.entries(person.details).map(([key, value]) => valueName(key, value)),
    cupsText(props),
    ...FLAGS.map((flag) => marks[flag] && t[flag].toLowerCase()),
    marks.table && terms.table(marks.table).toLowerCase(),
    !claimed && !marks.no_phone && t.noDevice,
    entered_at && !person.listed && listTexts.enteredAt(timeOfDay(entered_at)),
    ...more,
  ]
    .filter(Boolean)
    .join(" · ");
}

interface RowProps extends Props {
  judged: CupView[];
  /** Off while people are checked in, when warnings would be in the way. */
  withWarnings: boolean;
  onEdit(): void;
}

/** A row whose tick box checks the person in. */
export function PersonRow(props: RowProps) {
  const { tournament, person, judged, withWarnings, onEdit } = props;
  const { id, name } = person;
  const [run] = useCommand(tournament.id);
  const [left, ...moreLeft] = judged.filter((cup) => tournament.entries[id]?.left.includes(cup.id));
  return (
    <li>
      <div class="row tight">
        <Checkbox
          label={<strong>{name}</strong>}
          hint={facts(props)}
          checked={tournament.entries[id]?.present ?? false}
          onChange={(present) => run({ type: "mark_present", present, entries: [id] })}
        />
        {!person.approved && (
          <Button
            look="primary"
            aria-label={`${t.approve}: ${name}`}
            onClick={() => run({ type: "update_entry", entry: id, approved: true })}
          >
            {t.approve}
          </Button>
        )}
        {left && !moreLeft.length && <BringBack tournament={tournament} cup={left.id} entry={id} />}
        {/* Somebody who has left several cups is brought back from their dialog, cup by cup. */}
        {moreLeft.length > 0 && (
          <Button look="small" aria-label={`${undoTexts.bringBack}: ${name}`} onClick={onEdit}>
            {undoTexts.bringBack}
          </Button>
        )}
        <Button look="small" aria-label={`${t.edit}: ${name}`} onClick={onEdit}>
          {t.edit}
        </Button>
      </div>
      {withWarnings && <PersonWarnings tournament={tournament} person={person} />}
    </li>
  );
}

/** A row whose tick box selects the person, so their presence is said in words. */
export function SelectableRow(props: Props & { selected: boolean; onChange(on: boolean): void }) {
  const { person, selected, onChange } = props;
  const { approved, present } = person;
  return (
    <li class={selected ? "selected" : ""}>
      <Checkbox
        label={<strong>{person.name}</strong>}
        hint={facts(props, !approved && listTexts.unapproved, !present && listTexts.notHere)}
        checked={selected}
        onChange={onChange}
      />
    </li>
  );
}
