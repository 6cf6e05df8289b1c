import type { CupView, MatchView, TournamentView } from "../../net/wire";
import { Pairing } from "../../tournament/knockout/BracketPart";
import { t as knockoutTerms } from "../../tournament/knockout/texts";
import { playersOf } from "../../tournament/model/matches";
import { entryName } from "../../tournament/model/names";
import { FitText } from "../../ui/layout/FitText";
import { t } from "../texts";

/** The three finalists with their wins, and beneath them their matches. */
export function Final(props: { tournament: TournamentView; cup: CupView; matches: MatchView[] }) {
  const { tournament, cup, matches } = props;
  const wins = (entry: number) => matches.filter(({ winner }) => winner === entry).length;
  const rank = (entry: number) => [...cup.podium, entry].indexOf(entry);
  const finalists = [...new Set(matches.flatMap(playersOf))].sort(
    (a, b) => rank(a) - rank(b) || wins(b) - wins(a),
  );
  const leads = (entry: number) => finalists.every((n) => n === entry || wins(n) < wins(entry));
  return (
    <div class="hall-final">
      <FitText
        class="hall-stakes"
        text={cup.status === "tied" ? knockoutTerms.tied : t.allPlayAll}
      />
      <ol>
        {finalists.map((entry) => (
          <li key={entry} class={leads(entry) ? "leads" : ""}>
            <FitText class="who" text={entryName(tournament, entry)} />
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
