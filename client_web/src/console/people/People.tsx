import { useState } from "preact/hooks";
import { byName } from "../../language";
import type { CupView, Desk, Person, TournamentView } from "../../net/wire";
import { t as undoTexts } from "../../rulings/undo/texts";
import { cupName, entryName } from "../../tournament/model/names";
import { terms } from "../../tournament/model/terms";
import { useCommand } from "../../ui/commands/useCommand";
import { Button } from "../../ui/controls/Button";
import { Checkbox, TextField } from "../../ui/controls/fields";
import { RosterButton } from "../roster/RosterButton";
import { BringBack } from "./BringBack";
import { FLAGS, PersonDialog } from "./PersonDialog";
import { t } from "./peopleTexts";

const ROWS_SHOWN = 300;

/** Drops case and diacritics, so that "lucja" finds Łucja. */
function searchKey(text: string): string {
  return text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "").replaceAll("ł", "l");
}

export function People({
  tournament,
  cups,
  desk,
}: {
  tournament: TournamentView;
  cups: CupView[];
  desk: Desk;
}) {
  const [run] = useCommand(tournament.id);
  const [search, setSearch] = useState("");
  const [opened, open] = useState<number | null>(null);
  const { people } = desk;
  const found = people
    .filter(({ name, group }) =>
      searchKey(`${name} ${group ?? ""}`).includes(searchKey(search.trim())),
    )
    .sort((a, b) => Number(a.approved) - Number(b.approved) || byName(a, b));
  const present = people.filter((person) => person.present).length;
  const person = people.find(({ id }) => id === opened);

  function partIn(cup: CupView, entry: number): string {
    const { left = [], disqualified = [] } = tournament.entries[entry] ?? {};
    if (!left.includes(cup.id)) return cupName(cup);
    return `${cupName(cup)} (${disqualified.includes(cup.id) ? t.disqualified : t.withdrawn})`;
  }
  /** Somebody who has left several cups is brought back from their dialog, cup by cup. */
  function bringBack(entry: number) {
    const [cup, ...more] = cups.filter(({ id }) => tournament.entries[entry]?.left.includes(id));
    if (!cup) return null;
    if (!more.length) return <BringBack tournament={tournament} cup={cup.id} entry={entry} />;
    return (
      <Button
        look="small"
        aria-label={`${undoTexts.bringBack}: ${entryName(tournament, entry)}`}
        onClick={() => open(entry)}
      >
        {undoTexts.bringBack}
      </Button>
    );
  }
  const facts = ({ group, age, marks, claimed, ...person }: Person) =>
    [
      group,
      age !== null && t.aged(age),
      tournament.cups
        .filter(({ id }) => person.cups.includes(id))
        .map((cup) => partIn(cup, person.id))
        .join(", "),
      ...FLAGS.map((flag) => marks[flag] && t[flag].toLowerCase()),
      marks.table && terms.table(marks.table).toLowerCase(),
      !claimed && !marks.no_phone && t.noDevice,
    ]
      .filter(Boolean)
      .join(" · ");

  return (
    <div class="stack">
      <div class="controls row">
        <RosterButton tournament={tournament} urgent={!people.length} />
        <AllPresent tournament={tournament} people={people} />
        <strong role="status">{t.count(present, people.length)}</strong>
      </div>
      {people.length ? (
        <TextField label={t.search} value={search} onChange={setSearch} />
      ) : (
        <p class="empty">{t.nobody}</p>
      )}
      {people.length > 0 && !found.length && (
        <p class="empty" role="status">
          {t.noneFound}
        </p>
      )}
      <ul class="people">
        {found.slice(0, ROWS_SHOWN).map((each) => (
          <li key={each.id} class="row tight">
            <Checkbox
              label={<strong>{each.name}</strong>}
              hint={facts(each)}
              checked={tournament.entries[each.id]?.present ?? false}
              onChange={(present) => run({ type: "mark_present", present, entries: [each.id] })}
            />
            {!each.approved && (
              <Button
                look="primary"
                aria-label={`${t.approve}: ${each.name}`}
                onClick={() => run({ type: "update_entry", entry: each.id, approved: true })}
              >
                {t.approve}
              </Button>
            )}
            {bringBack(each.id)}
            <Button
              look="small"
              aria-label={`${t.edit}: ${each.name}`}
              onClick={() => open(each.id)}
            >
              {t.edit}
            </Button>
          </li>
        ))}
      </ul>
      {found.length > ROWS_SHOWN && <p class="muted">{t.andMore(found.length - ROWS_SHOWN)}</p>}
      {person && (
        <PersonDialog
          tournament={tournament}
          judged={cups}
          person={person}
          onClose={() => open(null)}
        />
      )}
    </div>
  );
}

/** Marks everybody present. That hides who had checked in, so it then offers to undo itself. */
function AllPresent({ tournament, people }: { tournament: TournamentView; people: Person[] }) {
  const [run, busy] = useCommand(tournament.id);
  const [marked, setMarked] = useState<number[]>([]);
  const absent = people.filter(({ present }) => !present).map(({ id }) => id);
  const present = absent.length > 0;
  const entries = present ? absent : marked.filter((id) => people.some((each) => each.id === id));
  if (!entries.length) return null;
  async function mark() {
    if (await run({ type: "mark_present", present, entries })) setMarked(entries);
  }
  return (
    <Button disabled={busy} onClick={mark}>
      {present ? t.allPresent : t.undoAllPresent(entries.length)}
    </Button>
  );
}
