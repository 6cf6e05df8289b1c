import type { TournamentView } from "../../net/wire";
import {
  extraGamesAtTables,
  t,
  type Whereabouts,
  whereabouts,
} from "../../tournament/model/whereabouts";
import { FitText } from "../../ui/layout/FitText";
import { layoutOf, MOST_LINES } from "../frame/listLayout";
import { pageLabel, type Scene } from "../frame/scene";
import type { Size } from "../frame/size";
import { t as hallTexts } from "../texts";

/** With fewer people the scene of calls is enough, unless there are extra games, which it lacks. */
const FEWEST = 13;
/** In em: the least size of a line of the list. A long name takes several. */
const LINE = { width: 16.5, height: 1.95 };
/** How many letters are legible in one line of the list. */
const LETTERS = { name: 26, details: 36 };

type Listed = Whereabouts & { details: string; lines: number };

function listed(person: Whereabouts): Listed {
  const { name, game, opponent } = person;
  const details = [game, opponent && t.against(opponent)].filter(Boolean).join(" · ");
  const needed = Math.max(name.length / LETTERS.name, details.length / LETTERS.details);
  return { ...person, details, lines: Math.min(MOST_LINES, Math.ceil(needed)) };
}

export function nameScenes(tournament: TournamentView, size: Size): Scene[] {
  const people = whereabouts(tournament);
  if (people.length < FEWEST && !extraGamesAtTables(tournament).length) return [];
  const { pages, style } = layoutOf(people.map(listed), size, LINE);

  return pages.map((some, n) => ({
    kind: "names",
    key: `names ${n}`,
    title: pages.length > 1 ? `${t.title}: ${letters(some)}` : t.title,
    page: pageLabel(n, pages),
    body: (
      <ul class="hall-columns hall-names" style={style} aria-label={t.title}>
        {some.map((person) => (
          <Row key={person.entry} {...person} />
        ))}
      </ul>
    ),
  }));
}

/** "A–K" */
function letters(people: Listed[]): string {
  const ends = [people[0], people.at(-1)].map((each) => [...(each?.name ?? "")][0]?.toUpperCase());
  return [...new Set(ends)].join("–");
}

function Row({ name, state, table, details, lines }: Listed) {
  return (
    <li data-state={state} style={{ "--lines": lines }}>
      <FitText class="who" text={name} />
      <p>
        {table === undefined ? (
          <small>{t[state]}</small>
        ) : (
          <>
            <small>{hallTexts.table}</small> <b>{table}</b>
          </>
        )}
      </p>
      {details && <FitText class="hall-against" text={details} />}
    </li>
  );
}
