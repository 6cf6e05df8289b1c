import { useState } from "preact/hooks";
import { gameId } from "../../games";
import type { Desk, Person } from "../../net/wire";
import { wordsFor } from "../../rulings/formatWords";
import { RulingButton } from "../../rulings/RulingButton";
import type { CupProps } from "../../tournament/model/cups";
import { tableOf, unfinishedMatch } from "../../tournament/model/matches";
import { cupName, pairName } from "../../tournament/model/names";
import { terms } from "../../tournament/model/terms";
import { Button } from "../../ui/controls/Button";
import { Dialog } from "../../ui/controls/Dialog";
import { RadioGroup, TextField } from "../../ui/controls/fields";
import { common } from "../../ui/texts";
import { CardCode } from "./CardCode";
import { t } from "./lateEntryTexts";
import { PersonDetails } from "./PersonDetails";
import { useNameSearch } from "./useNameSearch";

const NEW = "new";
const NOBODY: Person[] = [];

/** An entry, or somebody who has none yet. */
type Choice = number | typeof NEW | null;

function withClass({ name, group }: Person): string {
  return group ? `${name}, ${group}` : name;
}

export function LateEntry({ tournament, cup, desk }: CupProps & { desk: Desk | null }) {
  const [picked, pick] = useState<Choice>(null);
  const [group, setGroup] = useState("");
  const [name, setName] = useState("");
  // The record's length when the command was sent. The server's reply does not name the new entry,
  // so it is looked for in the record from that line on.
  const [fromLine, setFromLine] = useState(Infinity);
  const note = tournament.record
    .slice(fromLine)
    .find((each) => each.kind === "late_entry" && each.cup === cup.id);
  const admitted = note && desk?.people.find(({ id }) => id === note.entries[0]);
  const people = desk?.people ?? NOBODY;
  const typed = name.trim();
  const cupOf = ({ cups }: Person) =>
    tournament.cups.find(
      ({ id, rules }) => cups.includes(id) && gameId(rules) === gameId(cup.rules),
    );
  const free = (person: Person) => !cupOf(person);
  const inThisCup = (person: Person) => person.cups.includes(cup.id);
  const { same, similar, settled } = useNameSearch(
    tournament.id,
    typed,
    people,
    people.filter(free),
  );
  const offered = [...same.filter((each) => !inThisCup(each)), ...similar];
  const options = offered.map((person): [Choice, string, string?] => {
    const other = cupOf(person);
    return [person.id, withClass(person), other && t.playsIn(cupName(other))];
  });
  if (typed) options.push([NEW, same.length ? t.namesake : t.newPerson]);
  // Only a name that leaves no doubt is chosen for the judge.
  const [only, second] = same;
  const obvious = only ? (!second && free(only) ? only.id : null) : similar.length ? null : NEW;
  const choice = options.some(([each]) => each === picked) ? picked : typed ? obvious : null;
  const who = choice === NEW ? { name, group, namesake: same.length > 0 } : { entry: choice };
  function type(text: string) {
    setName(text);
    pick(null);
  }
  function done() {
    type("");
    setGroup("");
    setFromLine(tournament.record.length);
  }
  return (
    <>
      <RulingButton
        stream={tournament.id}
        subject={cupName(cup)}
        action={t.lateEntry}
        reason="own_request"
        command={settled && choice !== null ? { type: "late_entry", cup: cup.id, ...who } : null}
        onDone={done}
      >
        <p>{wordsFor(cup).lateEntry}</p>
        <TextField label={common.fullName} value={name} onChange={type} />
        {same.filter(inThisCup).map((person) => (
          <p key={person.id} class="notice" role="status">
            {t.inThisCup(withClass(person))}
          </p>
        ))}
        {same.length + offered.length > 0 && (
          <RadioGroup label={t.who} value={choice} options={options} onChange={pick} />
        )}
        {choice === NEW && <TextField label={t.group} value={group} onChange={setGroup} />}
      </RulingButton>
      {admitted && desk && (
        <Admitted
          tournament={tournament}
          cup={cup}
          desk={desk}
          person={admitted}
          onClose={() => setFromLine(Infinity)}
        />
      )}
    </>
  );
}

/** Shows a late entrant their match, and their card, which was never printed. */
function Admitted(props: CupProps & { desk: Desk; person: Person; onClose(): void }) {
  const { tournament, cup, desk, person, onClose } = props;
  const match = unfinishedMatch(cup, person.id);
  const table = match && tableOf(match);
  const needsCard = cup.venue === "online" && !person.claimed && !person.marks.no_phone;
  const { podiums, teams } = tournament;
  const forAwards =
    (podiums.length > 0 || teams.by !== null) &&
    !Object.keys(person.details).length &&
    desk.asked.some((key) => key !== "group");
  return (
    <Dialog title={t.admitted(withClass(person))} onClose={onClose}>
      {match && (
        <p>
          <strong>{terms.match(match.id + 1)}:</strong> {pairName(tournament, cup, match)}
          {table && ` · ${terms.table(table)}`}
        </p>
      )}
      {!match && <p>{t.pairedLater}</p>}
      {needsCard && person.card && (
        <div class="stack centred">
          <p>{t.scanCard}</p>
          <CardCode tournament={tournament.id} code={person.card} />
        </div>
      )}
      {forAwards && <p>{t.forAwards}</p>}
      {forAwards ? (
        <PersonDetails
          tournament={tournament}
          desk={desk}
          person={person}
          onSaved={needsCard ? undefined : onClose}
        />
      ) : (
        <div class="row end">
          <Button look="primary" onClick={onClose}>
            {common.done}
          </Button>
        </div>
      )}
    </Dialog>
  );
}
