import type { CupView, MatchView, Standing, TournamentView } from "../../net/wire";
import { Pairing } from "../../tournament/knockout/BracketPart";
import { t as knockoutTerms } from "../../tournament/knockout/texts";
import { entryName } from "../../tournament/model/names";
import { FitText } from "../../ui/layout/FitText";
import { t } from "../texts";

/** The three finalists with their wins, and beneath them their matches. */
export function Final(props: { tournament: TournamentView; cup: CupView; matches: MatchView[] }) {
  const { tournament, cup, matches } = props;
  const leads = (row: Standing) =>
    cup.standings.every((each) => each === row || each.points < row.points);
  return (
    <div class="hall-final">
      <FitText
        class="hall-stakes"
        text={cup.status === "tied" ? knockoutTerms.tied : t.allPlayAll}
      />
      <ol>
        {cup.standings.map((row) => (
          <li key={row.entry} class={leads(row) ? "leads" : ""}>
            <FitText class="who" text={entryName(tournament, row.entry)} />
            <p>
              <b>{row.points}</b> {t.wins(row.points)}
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
