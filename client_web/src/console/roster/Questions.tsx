/** What needs the organiser's eye: problems, which stop the import, and guesses, which do not. */
import type { ComponentChildren } from "preact";
import type { ReviewRow, RosterProblem, RosterReview } from "../../net/wire";
import { Button } from "../../ui/controls/Button";
import { problemText } from "./problemTexts";
import { type Kind, rowText, stateOf, withClass } from "./rows";
import { accept, type Choose, identify, leaveOut } from "./source";
import { t } from "./texts";

const ROWS_SHOWN = 10;
const NAMES_SHOWN = 3;
const QUOTE_LENGTH = 40;

interface Props {
  review: RosterReview;
  choose: Choose;
  onEdit(row: ReviewRow): void;
}

function Item(props: { row: ReviewRow; text: string; children: ComponentChildren }) {
  return (
    <li>
      <p>
        {t.inRow(props.row.row)}: {props.text}
      </p>
      <div class="row">{props.children}</div>
    </li>
  );
}

function Items({ rows, item }: { rows: ReviewRow[]; item(row: ReviewRow): ComponentChildren }) {
  return (
    <>
      <ul class="roster-items">{rows.slice(0, ROWS_SHOWN).map(item)}</ul>
      {rows.length > ROWS_SHOWN && <small>{t.andMore(rows.length - ROWS_SHOWN)}</small>}
    </>
  );
}

function rowProblemText(problem: RosterProblem): string {
  return problem.code === "unclear_columns" ? t.aboveHeader(problem.value) : problemText(problem);
}

export function Problems({ review, choose, onEdit }: Props) {
  const [first] = review.problems;
  if (!first) return null;
  const bad = review.rows.filter((row) => stateOf(row) === "bad");
  if (!bad[0]?.problems?.some(({ sentence }) => sentence === first.sentence)) {
    return (
      <p class="notice" role="alert">
        {first.code === "broken_row" && first.row !== null && `${t.inRow(first.row)}: `}
        {problemText(first)}
      </p>
    );
  }
  const item = (row: ReviewRow) => (
    <Item key={row.key} row={row} text={(row.problems ?? []).map(rowProblemText).join(" ")}>
      {row.guess && (
        <Button onClick={() => choose(accept(row.key))}>{t.acceptAs(row.guess)}</Button>
      )}
      <Button onClick={() => onEdit(row)}>{t.edit}</Button>
      <Button onClick={() => choose(leaveOut([row.key]))}>{t.leaveOut}</Button>
    </Item>
  );
  return (
    <div class="notice stack" role="alert">
      <div class="row spread">
        <strong>{t.toMend(bad.length)}</strong>
        {bad.length > 1 && (
          <Button onClick={() => choose(leaveOut(bad.map(({ key }) => key)))}>
            {t.leaveAllOut(bad.length)}
          </Button>
        )}
      </div>
      <Items rows={bad} item={item} />
    </div>
  );
}

/** Names that occur twice: namesakes, or a row pasted twice, whose opponent would wait in vain. */
function repeatedNames(rows: ReviewRow[]): string[] {
  const names = rows.flatMap(({ person, known }) => (person ? { name: person.name, known } : []));
  const counts = new Map<string, number>();
  for (const { name } of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  const repeated = names.filter(({ name, known }) => !known && (counts.get(name) ?? 0) > 1);
  return [...new Set(repeated.map(({ name }) => name))];
}

function few(texts: string[]): string {
  return texts.slice(0, NAMES_SHOWN).join(", ") + (texts.length > NAMES_SHOWN ? "…" : "");
}

export function Questions({
  review,
  choose,
  onEdit,
  onShow,
}: Props & { onShow(kind: Kind): void }) {
  const asked = review.rows.filter(
    (row) => row.person && (row.doubtful || row.maybe || row.unread),
  );
  const skipped = review.rows.filter((row) => row.skipped);
  const repeated = repeatedNames(review.rows);
  function item(row: ReviewRow) {
    const { key, person, maybe, known } = row;
    if (person && maybe) {
      const question = t.isSame(withClass(person), withClass(maybe));
      return (
        <Item key={key} row={row} text={`${question} ${known ? t.guessSame : t.guessOther}`}>
          <Button onClick={() => choose(identify(key, maybe.entry))}>{t.same}</Button>
          <Button onClick={() => choose(identify(key, null))}>{t.other}</Button>
        </Item>
      );
    }
    const unread = t.unread(rowText(row), row.unread?.join(", ") ?? "");
    return (
      <Item key={key} row={row} text={row.doubtful ? t.isPerson(rowText(row)) : unread}>
        {row.doubtful && <Button onClick={() => choose(accept(key))}>{t.yesPerson}</Button>}
        <Button onClick={() => onEdit(row)}>{t.edit}</Button>
        {row.doubtful && <Button onClick={() => choose(leaveOut([key]))}>{t.leaveOut}</Button>}
      </Item>
    );
  }
  const quote = (row: ReviewRow) => t.quoted(rowText(row).slice(0, QUOTE_LENGTH));
  return (
    <>
      {asked.length > 0 && (
        <div class="guess stack">
          <strong>{t.toCheck(asked.length)}</strong>
          <Items rows={asked} item={item} />
        </div>
      )}
      {repeated.length > 0 && <p class="notice">{t.repeated(few(repeated), repeated.length)}</p>}
      {skipped.length > 0 && (
        <p class="roster-line muted">
          <span>
            {t.skippedRows(few(skipped.slice(0, NAMES_SHOWN + 1).map(quote)), skipped.length)}
          </span>
          <Button look="small" onClick={() => onShow("skipped")}>
            {t.show}
          </Button>
        </p>
      )}
    </>
  );
}
