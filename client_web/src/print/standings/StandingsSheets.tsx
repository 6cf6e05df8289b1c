import type { Desk, TournamentView } from "../../net/wire";
import { drawnCups } from "../../tournament/model/cups";
import { cupName } from "../../tournament/model/names";
import { t as standingsTerms } from "../../tournament/standings/texts";
import { asOfNow } from "../parts/dates";
import { Letterhead } from "../parts/Letterhead";
import { NothingToPrint } from "../parts/NothingToPrint";
import { t } from "../texts";
import { TeamSheet } from "./TeamSheet";
import { CategoryPodiums, Places } from "./tables";

/** For the wall: each cup's places and its categories' podiums, and then the teams. */
export function StandingsSheets(props: { tournament: TournamentView; desk: Desk | null }) {
  const { tournament, desk } = props;
  const cups = drawnCups(tournament).filter(({ scores }) => scores.length);
  if (!cups.length) return <NothingToPrint>{t.noStandings}</NothingToPrint>;
  const asOf = asOfNow();
  return (
    <>
      {cups.map((cup) => (
        <article key={cup.id} class="sheet table-sheet">
          <Letterhead
            tournament={tournament}
            cup={cup}
            title={`${cupName(cup)} · ${standingsTerms.standings}`}
            aside={asOf}
          />
          {cup.status !== "finished" && <p class="in-force">{t.unfinished}</p>}
          <Places tournament={tournament} cup={cup} desk={desk} />
          <CategoryPodiums tournament={tournament} cup={cup} />
        </article>
      ))}
      <TeamSheet tournament={tournament} aside={asOf} />
    </>
  );
}
