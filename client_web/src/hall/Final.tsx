import { Fit } from "../display/Fit";
import { Pairing } from "../display/Tree";
import type { Cup, Match, Tournament } from "../net/protocol";
import { playersOf } from "../tournament/steps";
import { t as words } from "../tournament/texts";
import { entryName } from "../tournament/wording";
import { t } from "./texts";

/** The three matches of the final or its latest replay, once no finalist is still unknown. */
export function finalOf({ matches }: Cup): Match[] | undefined {
  const three = matches.filter(({ stage }) => stage === "final").slice(-3);
  return new Set(three.flatMap(playersOf)).size === 3 ? three : undefined;
}

/** The table of the final three, and beneath it their matches. */
export function Final(props: { tournament: Tournament; cup: Cup; matches: Match[] }) {
  const { tournament, cup, matches } = props;
  const wins = (entry: number) => matches.filter(({ winner }) => winner === entry).length;
  const place = (entry: number) => [...cup.podium, entry].indexOf(entry);
  const finalists = [...new Set(matches.flatMap(playersOf))].sort(
    (a, b) => place(a) - place(b) || wins(b) - wins(a),
  );
  const leads = (entry: number) => finalists.every((n) => n === entry || wins(n) < wins(entry));
  return (
    <div class="hall-final">
      <Fit class="hall-stakes" text={cup.status === "tied" ? words.tied : t.allPlayAll} />
      <ol>
        {finalists.map((entry) => (
          <li key={entry} class={leads(entry) ? "leads" : ""}>
            <Fit class="who" text={entryName(tournament, entry)} />
            <p>
              <b>{wins(entry)}</b> {t.wins(wins(entry))}
            </p>
          </li>
        ))}
      </ol>
      <footer>
        {matches.map((match) => (
          <Pairing key={match.id} tournament={tournament} cup={cup} match={match} />
        ))}
      </footer>
    </div>
  );
}
