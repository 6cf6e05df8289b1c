import type { FunctionComponent } from "preact";
import { useState } from "preact/hooks";
import { texts } from "../../language";
import type { CupView } from "../../net/wire";
import { Bracket } from "../knockout/Bracket";
import { CrossTable } from "../league/CrossTable";
import { Rounds } from "../league/Rounds";
import type { CupPanelProps } from "../match/MatchBox";
import { hasResults } from "../model/standings";
import { CategoryPodiums, TeamTable } from "../standings/Awards";
import { Standings } from "../standings/Standings";
import { tiedText } from "../standings/tiedText";
import { Podium } from "./Podium";

const t = texts({
  views: ["Widok pucharu", "The cup's views"],
  bracket: ["Drabinka", "Bracket"],
  places: ["Miejsca", "Places"],
  standings: ["Tabela", "Standings"],
  rounds: ["Rundy", "Rounds"],
  cross: ["Kto z kim", "Cross-table"],
  group: ["Klasy", "Classes"],
  school: ["Szkoły", "Schools"],
});

const VIEWS = {
  bracket: Bracket,
  places: Standings,
  standings: Standings,
  rounds: Rounds,
  cross: CrossTable,
  group: TeamTable,
  school: TeamTable,
} satisfies Record<string, FunctionComponent<CupPanelProps>>;
type View = keyof typeof VIEWS;

const leagueViews = (): View[] => ["standings", "rounds", "cross"];
const VIEWS_OF: Record<CupView["format"], (cup: CupView) => View[]> = {
  knockout: ({ scores }) => (scores.length ? ["bracket", "places"] : ["bracket"]),
  swiss: leagueViews,
  round_robin: leagueViews,
};

/** A cup's podium, and the views that its format has. Nothing before the draw. */
export function DrawnCup(props: CupPanelProps) {
  const { tournament, cup, onPick } = props;
  // A judge comes for the matches, and so does everybody while the table is still empty.
  const [forMatches] = useState(onPick !== undefined || !hasResults(cup));
  const [chosen, choose] = useState<View | null>(null);
  if (cup.status === "entries") return null;
  const teams = tournament.awards.teams.length > 0 && tournament.teams.by;
  const views = [...VIEWS_OF[cup.format](cup), ...(teams ? [teams] : [])];
  const wanted = chosen ?? (forMatches && cup.status === "running" ? "rounds" : null);
  const shown = views.find((view) => view === wanted) ?? views[0];
  const Shown = shown && VIEWS[shown];
  return (
    <>
      {cup.status === "tied" && <p class="notice">{tiedText(tournament, cup)}</p>}
      {cup.podium.length > 0 && <Podium tournament={tournament} cup={cup} />}
      <CategoryPodiums {...props} />
      {views.length > 1 && (
        <nav class="cup-views" aria-label={t.views}>
          {views.map((view) => (
            <button
              key={view}
              type="button"
              aria-pressed={view === shown}
              onClick={() => choose(view)}
            >
              {t[view]}
            </button>
          ))}
        </nav>
      )}
      {Shown && <Shown {...props} />}
    </>
  );
}
