/** How the sheets and columns were read, and the organiser's say in it. */

import { useState } from "preact/hooks";
import { gameNamed } from "../../games";
import type { Game } from "../../games/game";
import type {
  CupView,
  ReviewColumn,
  RosterColumnUse,
  RosterCorrections,
  RosterReview,
} from "../../net/wire";
import { withOtherGames } from "../../tournament/model/games";
import { Button } from "../../ui/controls/Button";
import { Checkbox, Select, toggled } from "../../ui/controls/fields";
import { type Choose, read } from "./source";
import { meanings, t } from "./texts";

const DATE_ORDERS = ["dmy", "mdy", "ymd", "ydm"] as const;
const NAME_PARTS = ["first", "last"];
const REPEATABLE = ["group", "games", "text", "ordinal", "unused"];

interface Props {
  review: RosterReview;
  choose: Choose;
}

export function Sheets({ review, choose, chosen }: Props & { chosen?: string[] | null }) {
  if (review.sheets.length < 2) return null;
  const titles = chosen ?? review.sheets.flatMap((sheet) => (sheet.read ? sheet.title : []));
  const pick = (sheets: string[]) => choose(read(() => ({ sheets })));
  const unsure = review.problems.some(({ code }) => code === "many_sheets");
  return (
    <details open={unsure || Boolean(chosen)}>
      <summary>
        {t.sheets}: {titles.join(", ")}
      </summary>
      <div class="row">
        {review.sheets.map(({ title }) => (
          <Checkbox
            key={title}
            label={title}
            checked={titles.includes(title)}
            onChange={() => pick(toggled(titles, title))}
          />
        ))}
        {unsure && <Button onClick={() => pick(titles)}>{t.confirmSheets}</Button>}
      </div>
    </details>
  );
}

function options(games: Game[]): [RosterColumnUse, string][] {
  const plain = Object.keys(meanings) as (keyof typeof meanings)[];
  const ticks = games.map(({ id, words }): [RosterColumnUse, string] => [
    { meaning: "tick", game: id },
    words.name,
  ]);
  const all = plain.map((meaning): [RosterColumnUse, string] => [
    { meaning, game: "" },
    meanings[meaning],
  ]);
  all.splice(plain.indexOf("games") + 1, 0, ...ticks);
  return all;
}

function isSame(a: RosterColumnUse, b: Partial<RosterColumnUse>): boolean {
  return a.meaning === b.meaning && a.game === b.game;
}

/** Its header, or with none, what it is read as. */
export function columnName({ header, key, use }: ReviewColumn): string {
  const unnamed = use.meaning === "unused" || use.meaning === "text";
  const meaning = unnamed
    ? undefined
    : options([use.game].filter(Boolean).map(gameNamed)).find(([each]) => isSame(each, use));
  return header || (meaning?.[1] ?? t.column(key));
}

/** Whether a column must give up its meaning when another is given this one. */
function givesWay(old: RosterColumnUse, taken: RosterColumnUse): boolean {
  const pair = [old.meaning, taken.meaning];
  const wholeAndPart = pair.includes("name") && pair.some((each) => NAME_PARTS.includes(each));
  return wholeAndPart || (isSame(old, taken) && !REPEATABLE.includes(old.meaning));
}

export function Columns({
  review,
  choose,
  reading,
  cups,
}: Props & { reading?: RosterCorrections; cups: CupView[] }) {
  const { columns, orders } = review;
  const unclear = columns.some((column) => column.unclear);
  const guessed =
    columns.some(({ guess }) => guess) || orders.names_guessed || orders.dates_guessed;
  const [touched, touch] = useState(false);
  if (!columns.length) return null;
  const uses = options(withOtherGames(cups));
  const give = (given: [string, RosterColumnUse][]) =>
    choose(read((old) => ({ columns: { ...old.columns, ...Object.fromEntries(given) } })));
  function change(column: ReviewColumn, use: RosterColumnUse) {
    const beside = columns.filter(({ sections }) =>
      sections.some((n) => column.sections.includes(n)),
    );
    const ousted = beside.filter((other) => givesWay(other.use, use));
    const unused: RosterColumnUse = { meaning: "unused", game: "" };
    give([...ousted.map(({ key }): [string, RosterColumnUse] => [key, unused]), [column.key, use]]);
  }
  const named = (stored: boolean) => [
    ...new Set(
      columns
        .filter((column) => (column.stored !== "no") === stored && column.use.meaning !== "ordinal")
        .map((column) => columnName(column) + (column.stored === "year" ? ` (${t.yearOnly})` : "")),
    ),
  ];
  const [kept, dropped] = [named(true), named(false)];
  const marked = (label: string, guess: boolean) => (guess ? `${label} (${t.guess})` : label);
  const needsLook = unclear || review.problems.some(({ code }) => code === "no_name_column");
  return (
    <details
      class="roster-columns"
      open={needsLook || guessed || touched}
      onChange={() => touch(true)}
    >
      <summary>
        <span>
          {t.columns}. {kept.length > 0 && t.willStore(kept.join(", "))}{" "}
          {dropped.length > 0 && t.willNotStore(dropped.join(", "))}
        </span>
      </summary>
      <div class="roster-grid">
        {columns.map((column) => {
          const use = reading?.columns?.[column.key] ?? column.use;
          return (
            <div key={column.key} class={column.guess ? "guess" : ""}>
              <Select
                label={marked(column.header || t.column(column.key), column.guess)}
                value={uses.find(([each]) => isSame(each, use))?.[0]}
                options={uses}
                onChange={(picked) => picked && change(column, picked)}
              />
              <small>{column.sample.join(" · ")}</small>
            </div>
          );
        })}
        {orders.surname_first !== null && (
          <div class={orders.names_guessed ? "guess" : ""}>
            <Select
              label={marked(t.nameOrder, orders.names_guessed)}
              value={reading?.surname_first ?? orders.surname_first}
              options={[
                [false, t.firstNameFirst],
                [true, t.surnameFirst],
              ]}
              onChange={(surname_first) => choose(read(() => ({ surname_first })))}
            />
          </div>
        )}
        {orders.dates && (
          <div class={orders.dates_guessed ? "guess" : ""}>
            <Select
              label={marked(t.dateOrder, orders.dates_guessed)}
              value={reading?.date_order ?? orders.dates}
              options={DATE_ORDERS.map((order) => [order, t[order]] as const)}
              onChange={(date_order) => choose(read(() => ({ date_order })))}
            />
          </div>
        )}
      </div>
      <div class="row spread">
        <small>{t.onlyNeeded}</small>
        {unclear && (
          <Button onClick={() => give(columns.map(({ key, use }) => [key, use]))}>
            {t.confirmColumns}
          </Button>
        )}
      </div>
    </details>
  );
}
