import { cupName, entryName } from "../../tournament/model/names";
import { roundName } from "../../tournament/model/roundName";
import { terms } from "../../tournament/model/terms";
import { asPlayed } from "../../tournament/model/venue";
import { chunks } from "../../ui/layout/chunks";
import { FitText } from "../../ui/layout/FitText";
import { NothingToPrint } from "../parts/NothingToPrint";
import { type RoundProps, starts } from "./Pairings";
import { t } from "./roundTexts";

const PER_PAGE = 8;

/** A slip for each match that is, or is likely to be, at a table. The players tick and sign it. */
export function ResultSlips({ tournament, cup, round, matches }: RoundProps) {
  const due = matches.filter(
    ({ table, status }) =>
      table || (status === "pending" && asPlayed(tournament, cup).venue === "table"),
  );
  if (!due.length) return <NothingToPrint>{t.noSlips}</NothingToPrint>;
  return chunks(due, PER_PAGE).map((page) => (
    <div key={page[0]?.id} class="sheet cards-sheet">
      {page.map((match) => (
        <article key={match.id} class="result-slip">
          <header>
            <FitText
              text={`${cupName(cup)} · ${roundName(cup, round)} · ${terms.match(match.id + 1)}`}
            />
            <b>{match.table ? terms.table(match.table.number) : `${t.table} ____`}</b>
          </header>
          {match.sides.map(({ place, entry, feeder }) => (
            <div key={place} class="slip-line">
              <i />
              <FitText
                class="who"
                text={entryName(tournament, entry) + (starts(match, entry) ? ` (${t.starts})` : "")}
              />
              <small>{entry === null && terms.winnerOf((feeder ?? 0) + 1)}</small>
              <small class="slip-signature">{t.signature}</small>
            </div>
          ))}
          <p>
            {cup.can_tie && (
              <>
                <i /> {terms.tie}
              </>
            )}
          </p>
          <small>{t.tick}</small>
        </article>
      ))}
    </div>
  ));
}
