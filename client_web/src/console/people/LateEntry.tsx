import { useState } from "preact/hooks";
import { byName } from "../../language";
import type { CupView, Desk, LateEntryCommand, Person, TournamentView } from "../../net/wire";
import { RulingButton } from "../../rulings/RulingButton";
import { unfinishedMatch } from "../../tournament/model/matches";
import { cupName, pairName } from "../../tournament/model/names";
import { terms } from "../../tournament/model/terms";
import { Button } from "../../ui/controls/Button";
import { Dialog } from "../../ui/controls/Dialog";
import { Select, TextField } from "../../ui/controls/fields";
import { t as consoleTexts } from "../texts";
import { CardCode } from "./CardCode";
import { t } from "./lateEntryTexts";

interface Props {
  tournament: TournamentView;
  cup: CupView;
}

export function LateEntry({ tournament, cup, desk }: Props & { desk: Desk | null }) {
  const [picked, pick] = useState<number | null>(null);
  const [name, setName] = useState("");
  // The record's length when the command was sent. The server's reply does not name the new entry,
  // so it is looked for in the record from that line on.
  const [fromLine, setFromLine] = useState(Infinity);
  const note = tournament.record
    .slice(fromLine)
    .find((each) => each.kind === "late_entry" && each.cup === cup.id);
  const admitted = note && desk?.people.find(({ id }) => id === note.entries[0]);
  const notInCup = desk?.people.filter(({ cups }) => !cups.includes(cup.id)).sort(byName) ?? [];
  const entry = notInCup.some(({ id }) => id === picked) ? picked : null;
  const command: LateEntryCommand = { type: "late_entry", cup: cup.id, entry, name };
  function done() {
    setName("");
    setFromLine(tournament.record.length);
  }
  return (
    <>
      <RulingButton
        stream={tournament.id}
        subject={cupName(cup)}
        action={t.lateEntry}
        reason="own_request"
        command={entry !== null || name.trim() ? command : null}
        onDone={done}
      >
        <p>{t.lateHint}</p>
        {notInCup.length > 0 && (
          <Select<number | null>
            label={t.who}
            value={entry}
            options={[
              [null, t.newPerson],
              ...notInCup.map((each) => [each.id, each.name] as const),
            ]}
            onChange={pick}
          />
        )}
        {entry === null && <TextField label={t.personName} value={name} onChange={setName} />}
      </RulingButton>
      {admitted && (
        <Admitted
          tournament={tournament}
          cup={cup}
          person={admitted}
          onClose={() => setFromLine(Infinity)}
        />
      )}
    </>
  );
}

/** Shows a late entrant their match, and their card, which was never printed. */
function Admitted(props: Props & { person: Person; onClose(): void }) {
  const { tournament, cup, person, onClose } = props;
  const match = unfinishedMatch(cup, person.id);
  const needsCard = cup.venue === "online" && !person.claimed && !person.marks.no_phone;
  return (
    <Dialog title={t.admitted(person.name)} onClose={onClose}>
      {match && (
        <p>
          <strong>{terms.match(match.id + 1)}:</strong> {pairName(tournament, cup, match)}
          {match.table && ` · ${terms.table(match.table.number)}`}
        </p>
      )}
      {needsCard && person.card && (
        <div class="stack centred">
          <p>{t.scanCard}</p>
          <CardCode tournament={tournament.id} code={person.card} />
        </div>
      )}
      <div class="row end">
        <Button look="primary" onClick={onClose}>
          {consoleTexts.done}
        </Button>
      </div>
    </Dialog>
  );
}
