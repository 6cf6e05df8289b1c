/** Edits one row: its cells, its cups, and who it is. */

import { useState } from "preact/hooks";
import { gameId } from "../../games";
import type { KnownPerson, ReviewRow, RosterReview, TournamentView } from "../../net/wire";
import { withOtherGames } from "../../tournament/model/games";
import { cupName } from "../../tournament/model/names";
import { terms } from "../../tournament/model/terms";
import { Confirm } from "../../ui/controls/Dialog";
import { Select, TextField } from "../../ui/controls/fields";
import { columnName } from "./Columns";
import { problemText } from "./problemTexts";
import { withClass } from "./rows";
import { type Choose, identify, place, retype } from "./source";
import { t } from "./texts";

const CELL_LIMIT = 300;
const MOST_CANDIDATES = 200;

interface Props {
  tournament: TournamentView;
  review: RosterReview;
  row: ReviewRow;
  choose: Choose;
  onClose(): void;
}

export function RowDialog({ tournament, review, row, choose, onClose }: Props) {
  const [cells, setCells] = useState(row.cells);
  const [cups, setCups] = useState<number[] | null>(null);
  const [entry, setEntry] = useState(row.known?.entry ?? null);
  const columns = new Map(
    review.columns
      .filter(({ sections, use }) => sections.includes(row.section) && use.meaning !== "ordinal")
      .map((column) => [String(column.index), columnName(column)]),
  );
  // A row that does not fit the header has cells in no column.
  const isNumber = (x: string) => /^\d+[.)]?$/.test(row.cells[x] ?? "") && row.person;
  const indexes = [
    ...new Set([...columns.keys(), ...Object.keys(row.cells).filter((x) => !isNumber(x))]),
  ];
  const candidates = new Map<number, KnownPerson>();
  for (const each of [row.known, row.maybe, ...review.missing.slice(0, MOST_CANDIDATES)]) {
    if (each) candidates.set(each.entry, each);
  }

  async function save() {
    choose(
      ...(cells !== row.cells || !row.person ? [retype(row.key, cells)] : []),
      ...(cups ? [place(row.key, cups)] : []),
      ...(entry === (row.known?.entry ?? null) ? [] : [identify(row.key, entry)]),
    );
  }
  return (
    <Confirm title={t.inRow(row.row)} action={t.save} onConfirm={save} onClose={onClose}>
      {row.problems?.map((problem) => (
        <p key={problem.sentence} class="notice" hidden={problem.code === "unclear_columns"}>
          {problemText(problem)}
        </p>
      ))}
      <div class="roster-grid">
        {indexes
          .sort((a, b) => Number(a) - Number(b))
          .map((x) => (
            <TextField
              key={x}
              label={columns.get(x) ?? t.column(String(Number(x) + 1))}
              value={cells[x] ?? ""}
              maxLength={CELL_LIMIT}
              onChange={(text) => setCells({ ...cells, [x]: text })}
            />
          ))}
      </div>
      {row.person && (
        <Cups tournament={tournament} cups={cups ?? row.cups ?? []} onChange={setCups} />
      )}
      {row.person && candidates.size > 0 && (
        <Select
          label={t.who}
          value={entry}
          options={[
            [null, t.somebodyNew],
            ...[...candidates.values()].map((each) => [each.entry, withClass(each)] as const),
          ]}
          onChange={setEntry}
        />
      )}
    </Confirm>
  );
}

/** One cup for each game. A game in which they have been drawn is not offered. */
function Cups(props: {
  tournament: TournamentView;
  cups: number[];
  onChange(cups: number[]): void;
}) {
  const { tournament, cups, onChange } = props;
  const selects = withOtherGames(tournament.cups).flatMap(({ id, words }) => {
    const all = tournament.cups.filter(({ rules }) => gameId(rules) === id);
    const open = all.filter(({ status }) => status === "entries");
    const theirs = all.filter((cup) => cups.includes(cup.id));
    if (!open.length || theirs.some(({ status }) => status !== "entries")) return [];
    const others = cups.filter((cup) => !open.some((each) => each.id === cup));
    return (
      <Select
        key={id}
        label={words.name}
        value={theirs[0]?.id ?? null}
        options={[
          [null, t.notPlaying],
          ...open.map((cup) => [cup.id, cup.name || cupName(cup)] as const),
        ]}
        onChange={(cup) => onChange(cup === null ? others : [...others, cup])}
      />
    );
  });
  return (
    <fieldset hidden={!selects.length}>
      <legend>{terms.cups}</legend>
      <div class="roster-grid">{selects}</div>
    </fieldset>
  );
}
