import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { CupView, Desk, Person, TournamentView } from "../../net/wire";
import { asMask } from "../../tournament/model/entryMask";
import { takeFocus } from "../../ui/browser/focus";
import { useCommand } from "../../ui/commands/useCommand";
import { Button } from "../../ui/controls/Button";
import { Checkbox, Select, TextField } from "../../ui/controls/fields";
import { RosterButton } from "../roster/RosterButton";
import { PlaceButtons } from "./CategoryButtons";
import { type Filter, filtered, filterOptions } from "./filters";
import { t as floodTexts } from "./floodTexts";
import { UndoLastEdit } from "./LastEdit";
import { t as listTexts } from "./listTexts";
import { PersonDialog } from "./PersonDialog";
import { PersonRow, SelectableRow } from "./PersonRow";
import { t } from "./peopleTexts";
import { SelectionBar } from "./SelectionBar";
import { indexed, matching } from "./search";

const ROWS_AT_A_TIME = 150;

interface Props {
  tournament: TournamentView;
  /** The cups that this judge rules. */
  cups: CupView[];
  desk: Desk;
  filter: Filter;
  onFilter(filter: Filter): void;
  onShowWaves(): void;
}

/** The list of people: checking in one at a time, or selecting many. */
export function People({ tournament, cups, desk, filter, onFilter, onShowWaves }: Props) {
  const [search, setSearch] = useState("");
  const [limit, setLimit] = useState(ROWS_AT_A_TIME);
  const [opened, open] = useState<number | null>(null);
  /** Null while the boxes check people in. */
  const [selection, setSelection] = useState<ReadonlySet<number> | null>(null);
  const root = useRef<HTMLDivElement>(null);
  const { people } = desk;
  const rows = useMemo(() => indexed(people), [people]);
  const found = useMemo(
    () => matching(filtered(rows, filter), search).map(({ person }) => person),
    [rows, filter, search],
  );
  const present = people.filter((person) => person.present).length;
  const person = people.find(({ id }) => id === opened);
  const isSelected = ({ id }: Person) => selection?.has(id) ?? false;
  const selected = people.filter(isSelected);

  // A notice leads here, and on a phone its people would be below the screen.
  useEffect(() => {
    if (filter !== "all")
      root.current?.querySelector(".people li, .empty")?.scrollIntoView({ block: "nearest" });
  }, [filter]);

  function select(whom: Person[], on: boolean) {
    const ids = new Set(selection);
    for (const { id } of whom) on ? ids.add(id) : ids.delete(id);
    setSelection(ids);
  }
  function stopSelecting() {
    setSelection(null);
    setTimeout(() => takeFocus(root.current));
  }
  function showAll() {
    setSearch("");
    onFilter("all");
  }

  return (
    <div ref={root} class="stack">
      <div class="controls row">
        <RosterButton tournament={tournament} urgent={!people.length} />
        {people.length > 0 && <AllPresent tournament={tournament} people={people} />}
        <strong role="status" class="present">
          {t.count(present, people.length)}
        </strong>
        {desk.waves.length > 0 && (
          <Button look="small" onClick={onShowWaves}>
            {floodTexts.waves}
          </Button>
        )}
        <UndoLastEdit stream={tournament.id} desk={desk} />
      </div>
      {people.length ? (
        <div class="finder">
          <TextField label={listTexts.search} value={search} onChange={setSearch} />
          <Select
            label={listTexts.show}
            value={filter}
            options={filterOptions(tournament, rows, filter)}
            onChange={onFilter}
          />
          <Button
            look="small"
            aria-pressed={selection !== null}
            onClick={() => setSelection(selection ? null : new Set())}
          >
            {listTexts.select}
          </Button>
        </div>
      ) : (
        <p class="empty">{t.nobody}</p>
      )}
      {people.length > 0 && !found.length && (
        <div class="empty stack centred">
          <p role="status">{search.trim() ? t.noneFound : listTexts.nobodyHere}</p>
          <Button onClick={showAll}>{listTexts.showAll}</Button>
        </div>
      )}
      {filter === "misfits" && found.length > 1 && !selection && (
        <div class="notice">
          <PlaceButtons tournament={tournament} people={found} />
        </div>
      )}
      {selection && found.length > 0 && (
        <Checkbox
          label={<strong>{listTexts.selectAll(found.length)}</strong>}
          checked={found.every(isSelected)}
          onChange={(on) => select(found, on)}
        />
      )}
      <ul class={`people ${selection ? "selecting" : ""}`}>
        {found
          .slice(0, limit)
          .map((each) =>
            selection ? (
              <SelectableRow
                key={each.id}
                tournament={tournament}
                person={each}
                selected={isSelected(each)}
                onChange={(on) => select([each], on)}
              />
            ) : (
              <PersonRow
                key={each.id}
                tournament={tournament}
                person={each}
                judged={cups}
                withWarnings={
                  filter === "misfits" || filter === "incomplete" || filter === "doubles"
                }
                onEdit={() => open(each.id)}
              />
            ),
          )}
      </ul>
      {found.length > limit && (
        <Button onClick={() => setLimit(limit + ROWS_AT_A_TIME)}>
          {listTexts.showMore(found.length - limit)}
        </Button>
      )}
      {selection && (
        <SelectionBar
          tournament={tournament}
          people={selected}
          hidden={selected.length - found.filter(isSelected).length}
          onDone={stopSelecting}
        />
      )}
      {person && (
        <PersonDialog
          tournament={tournament}
          judged={cups}
          desk={desk}
          person={person}
          onClose={() => open(null)}
        />
      )}
    </div>
  );
}

function AllPresent({ tournament, people }: { tournament: TournamentView; people: Person[] }) {
  const [run, busy] = useCommand(tournament.id);
  const entries = people.filter(({ present }) => !present).map(({ id }) => id);
  return (
    <Button
      disabled={busy || !entries.length}
      onClick={() => run({ type: "edit_entries", ...asMask(entries), present: true })}
    >
      {t.allPresent}
    </Button>
  );
}
