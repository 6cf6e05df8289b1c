import { partsOf } from "../display/parts";
import { Tree } from "../display/Tree";
import { dayAndTime } from "../language";
import type { Tournament } from "../net/protocol";
import { drawnCups } from "../tournament/steps";
import { t as words } from "../tournament/texts";
import { cupName, entryName } from "../tournament/wording";
import { Letterhead, Nothing } from "./furniture";
import { t } from "./texts";

/** What A4 on its side holds, with lines that are still tall enough to write on. */
const SPACE = { rows: 12, columns: 5 };

export function Brackets({ tournament }: { tournament: Tournament }) {
  const cups = drawnCups(tournament);
  if (!cups.length) return <Nothing>{t.notDrawn}</Nothing>;
  const asOf = t.asOf(dayAndTime(Date.now()));
  return cups.flatMap((cup) =>
    partsOf(cup, SPACE).map((part, n, { length }) => (
      <article key={`${cup.id} ${[...part.rows.keys()][0]?.id}`} class="sheet bracket-sheet">
        <Letterhead
          tournament={tournament}
          cup={cup}
          title={`${cupName(cup)} · ${part.label || words.bracket}`}
          aside={length > 1 ? `${asOf} · ${n + 1}/${length}` : asOf}
        />
        <Tree tournament={tournament} cup={cup} part={part} />
        {n === length - 1 && (
          <ol class="bracket-places">
            {[0, 1, 2].slice(0, cup.matches.length > 1 ? 3 : 2).map((place) => (
              <li key={place}>
                <b>{place ? words.place(place + 1) : words.champion}</b>
                <span>{entryName(tournament, cup.podium[place] ?? -1)}</span>
              </li>
            ))}
          </ol>
        )}
      </article>
    )),
  );
}
