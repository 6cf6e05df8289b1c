/** Every row of the list, with its cups and what would change. */
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { ReviewRow, RosterReview, TournamentView } from "../../net/wire";
import { terms } from "../../tournament/model/terms";
import { Button } from "../../ui/controls/Button";
import { Select } from "../../ui/controls/fields";
import { folded } from "../../ui/folded";
import { common } from "../../ui/texts";
import {
  byGames,
  changeText,
  countOf,
  cupNames,
  dayText,
  detailText,
  isOfKind,
  type Kind,
  rowText,
  stateOf,
} from "./rows";
import { accept, type Choose, leaveOut, putBack } from "./source";
import { kinds, misfitNotes, skips, states, t } from "./texts";

const PAGE = 150;
const FEW_ROWS = 8;

interface Props {
  tournament: TournamentView;
  review: RosterReview;
  choose: Choose;
  onEdit(row: ReviewRow): void;
}

interface TableProps extends Props {
  kind: Kind;
  onShow(kind: Kind): void;
  /** Shown at once, as the server takes a few seconds over a very long list. */
  leftOut?: number[];
}

export function RowTable({ kind, onShow, leftOut, ...props }: TableProps) {
  const { rows } = props.review;
  const [search, setSearch] = useState("");
  const [limit, setLimit] = useState(PAGE);
  const table = useRef<HTMLElement>(null);
  // "Show" stands beside a warning, far above the table.
  useEffect(() => {
    table.current?.scrollTo(0, 0);
    if (kind !== "all") table.current?.scrollIntoView({ block: "nearest" });
  }, [kind]);
  const isUpdate = rows.some(({ known }) => known);
  const texts = useMemo(
    () => new Map(rows.map((row) => [row, folded(Object.values(row.cells).join(" "))])),
    [rows],
  );
  if (!rows.length) return null;
  const offered = (Object.keys(kinds) as Kind[])
    .map((each) => [each, countOf(rows, each)] as const)
    .filter(([each, count]) => each === kind || each === "all" || (count && count < rows.length));
  const words = folded(search).split(" ");
  const matching = rows.filter(
    (row) => isOfKind(row, kind) && words.every((word) => texts.get(row)?.includes(word)),
  );
  // In an update, the few rows that do something come before the many that do not.
  const isIdle = (row: ReviewRow) =>
    Number(isUpdate && ["unchanged", "skipped"].includes(stateOf(row)));
  const gone = new Set(leftOut);
  const shown = matching
    .sort((a, b) => isIdle(a) - isIdle(b))
    .slice(0, limit)
    .map(
      (row): ReviewRow =>
        gone.has(row.key) && !row.skipped ? { ...row, skipped: "left_out" } : row,
    );
  return (
    <>
      {(rows.length > FEW_ROWS || kind !== "all" || search) && (
        <div class="roster-grid">
          <Select
            label={t.show}
            value={kind}
            options={offered.map(([each, count]) => [each, `${kinds[each]} (${count})`] as const)}
            onChange={onShow}
          />
          <label class="field">
            <span>{t.search}</span>
            <input
              type="search"
              value={search}
              onInput={(event) => setSearch(event.currentTarget.value)}
              onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
            />
          </label>
        </div>
      )}
      <section ref={table} class="preview" aria-label={t.preview}>
        <table hidden={!shown.length}>
          <thead>
            <tr>
              <th>{t.row}</th>
              <th>{common.fullName}</th>
              <th>{terms.cups}</th>
              <th>
                <span class="unseen">{t.actions}</span>
              </th>
            </tr>
          </thead>
          <tbody>
            {shown.map((row) => (
              <Row key={row.key} {...props} row={row} isUpdate={isUpdate} />
            ))}
          </tbody>
        </table>
        {!shown.length && <p class="muted">{t.noneFound}</p>}
        {matching.length > limit && (
          <Button onClick={() => setLimit(limit + PAGE)}>
            {t.showMore(matching.length - limit)}
          </Button>
        )}
      </section>
    </>
  );
}

function facts({ person }: ReviewRow): string {
  if (!person) return "";
  const { group, born, year, details, no_phone } = person;
  const known = ["school", "sex", "category"].map((key) => detailText(key, details[key] ?? ""));
  const all = [group, born ? dayText(born) : year, ...known, no_phone && t.noPhone];
  return all.filter(Boolean).join(" · ");
}

function Row({
  tournament,
  row,
  isUpdate,
  choose,
  onEdit,
}: Props & { row: ReviewRow; isUpdate: boolean }) {
  const [state, text] = [stateOf(row), rowText(row)];
  const tag = row.skipped
    ? skips[row.skipped]
    : state !== "skipped" && (isUpdate || state === "bad") && states[state];
  const action = (label: string, onClick: () => void) => (
    <Button look="small" aria-label={`${label}: ${text}`} onClick={onClick}>
      {label}
    </Button>
  );
  return (
    <tr class={`is-${state}`}>
      <td>{row.row}</td>
      <td>
        {row.person ? <strong>{text}</strong> : <span>{text}</span>} <small>{facts(row)}</small>{" "}
        {tag && <small class="tag">{row.maybe ? `${tag} (${t.guess})` : tag}</small>}
        {row.changes?.map((change) => (
          <p key={change.field + change.detail}>{changeText(tournament, row, change)}</p>
        ))}
      </td>
      <td>
        {row.person && cupNames(tournament, row.cups)}
        {byGames((row.misfits ?? []).map(({ game, why }) => [game, misfitNotes[why]])).map(
          (note) => (
            <p key={note} class="misfit">
              {note}
            </p>
          ),
        )}
      </td>
      <td>
        {!row.skipped && action(t.edit, () => onEdit(row))}
        {!row.skipped && action(t.leaveOut, () => choose(leaveOut([row.key])))}
        {row.skipped === "left_out" && action(t.bringBack, () => choose(putBack(row.key)))}
        {row.skipped &&
          row.skipped !== "left_out" &&
          row.skipped !== "repeat" &&
          action(t.isAPerson, () => choose(putBack(row.key), accept(row.key)))}
      </td>
    </tr>
  );
}
