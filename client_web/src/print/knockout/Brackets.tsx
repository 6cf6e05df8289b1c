import { dayAndTime } from "../../language";
import type { TournamentView } from "../../net/wire";
import { BracketPart } from "../../tournament/knockout/BracketPart";
import { partsOf } from "../../tournament/knockout/parts";
import { t as knockoutTerms } from "../../tournament/knockout/texts";
import { drawnCups } from "../../tournament/model/cups";
import { cupName, entryName } from "../../tournament/model/names";
import { terms } from "../../tournament/model/terms";
import { Letterhead } from "../parts/Letterhead";
import { NothingToPrint } from "../parts/NothingToPrint";
import { t } from "../texts";

/** What A4 on its side holds, with lines that are still tall enough to write on. */
const SPACE = { rows: 12, columns: 5 };

export function Brackets({ tournament }: { tournament: TournamentView }) {
  const cups = drawnCups(tournament);
  if (!cups.length) return <NothingToPrint>{t.notDrawn}</NothingToPrint>;
  const asOf = t.asOf(dayAndTime(Date.now()));
  return cups.flatMap((cup) =>
    partsOf(cup, SPACE).map((part, n, { length }) => (
      <article key={`${cup.id} ${[...part.rows.keys()][0]?.id}`} class="sheet bracket-sheet">
        <Letterhead
          tournament={tournament}
          cup={cup}
          title={`${cupName(cup)} · ${part.label || knockoutTerms.bracket}`}
          aside={length > 1 ? `${asOf} · ${n + 1}/${length}` : asOf}
        />
        <BracketPart tournament={tournament} cup={cup} part={part} />
        {n === length - 1 && (
          <ol class="bracket-ranks">
            {[0, 1, 2].slice(0, cup.matches.length > 1 ? 3 : 2).map((index) => (
              <li key={index}>
                <b>{index ? terms.rank(index + 1) : terms.champion}</b>
                <span>{entryName(tournament, cup.podium[index] ?? -1)}</span>
              </li>
            ))}
          </ol>
        )}
      </article>
    )),
  );
}
