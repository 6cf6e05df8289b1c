import type { TournamentView } from "../../net/wire";
import { t, teamKinds, teamTables } from "../../tournament/standings/texts";
import { memberNames, teamRule } from "../../tournament/standings/words";
import { Letterhead } from "../parts/Letterhead";

/** The table of classes or schools, if there is one. */
export function TeamSheet({ tournament, aside }: { tournament: TournamentView; aside: string }) {
  const { by } = tournament.teams;
  if (!by || !tournament.awards.teams.length) return null;
  return (
    <article class="sheet table-sheet">
      <Letterhead tournament={tournament} title={teamTables[by]} aside={aside} />
      <table class="paper-table teams">
        <thead>
          <tr>
            <th>{t.place}</th>
            <th class="name">{teamKinds[by]}</th>
            <th>{t.points}</th>
          </tr>
        </thead>
        <tbody>
          {tournament.awards.teams.map((team) => (
            <tr key={team.name}>
              <td class="figure">{team.rank}</td>
              <td class="name">
                <b>{team.name}</b>
                <p>{memberNames(tournament, team).join(", ")}</p>
              </td>
              <td class="figure">{team.points}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="paper-legend">{teamRule(tournament)}</p>
    </article>
  );
}
