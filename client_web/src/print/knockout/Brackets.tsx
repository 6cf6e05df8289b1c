import type { TournamentView } from "../../net/wire";
import { BracketPart } from "../../tournament/knockout/BracketPart";
import { partsOf } from "../../tournament/knockout/parts";
import { t as knockoutTerms } from "../../tournament/knockout/texts";
import type { CupProps } from "../../tournament/model/cups";
import { drawnCups } from "../../tournament/model/cups";
import { cupName, entryName } from "../../tournament/model/names";
import { rankName } from "../../tournament/model/terms";
import { asOfNow } from "../parts/dates";
import { Letterhead } from "../parts/Letterhead";
import { NothingToPrint } from "../parts/NothingToPrint";
import { t } from "../texts";

/** What A4 on its side holds, with lines that are still tall enough to write on. */
const SPACE = { rows: 12, columns: 5 };

export function Brackets({ tournament }: { tournament: TournamentView }) {
  const cups = drawnCups(tournament).filter(({ format }) => format === "knockout");
  if (!cups.length) return <NothingToPrint>{t.noBracket}</NothingToPrint>;
  const asOf = asOfNow();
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
        {n === length - 1 && <Ranks tournament={tournament} cup={cup} />}
      </article>
    )),
  );
}

/** A line for each place in the final, left blank to write on until the server has ranked it. */
function Ranks({ tournament, cup }: CupProps) {
  const finals = cup.matches.filter(({ stage }) => stage === "final");
  const places = new Set(finals.flatMap(({ sides }) => sides.map(({ place }) => place)));
  return (
    <ol class="bracket-ranks">
      {Array.from(places, (_, n) => n + 1).map((rank) => (
        <li key={rank}>
          <b>{rankName(rank)}</b>
          <span>
            {entryName(tournament, cup.standings.find((row) => row.rank === rank)?.entry ?? null)}
          </span>
        </li>
      ))}
    </ol>
  );
}
