import type { CupPanelProps } from "../match/MatchBox";
import { cupName, entryName } from "../model/names";
import { ordinal } from "../model/terms";
import { Head } from "./Standings";
import { t, teamKinds, teamTables } from "./texts";
import { teamRule } from "./words";

/** The podiums that categories have inside one cup. */
export function CategoryPodiums({ tournament, cup, own }: CupPanelProps) {
  const podiums = tournament.awards.podiums.filter((podium) => podium.cup === cup.id);
  if (!podiums.length) return null;
  return (
    <div class="category-podiums">
      {podiums.map(({ name, places }) => (
        <section key={name} class="card">
          <h3>{name}</h3>
          <ol>
            {places.map(({ entry, rank }) => (
              <li key={entry} class={entry === own ? "mine" : ""}>
                <b data-medal={rank}>{rank}</b> {entryName(tournament, entry)}
              </li>
            ))}
          </ol>
        </section>
      ))}
    </div>
  );
}

/** The table of classes or schools, over all finished cups. A row names whose places it adds up. */
export function TeamTable({ tournament, own }: CupPanelProps) {
  const { teams } = tournament.awards;
  const by = tournament.teams.by ?? "group";
  const manyCups = new Set(teams.flatMap(({ members }) => members.map(({ cup }) => cup))).size > 1;
  return (
    <div class="stack standings-view">
      <h3>{teamTables[by]}</h3>
      <table class="standings teams" aria-label={teamTables[by]}>
        <thead>
          <tr>
            <Head short={t.placeShort} long={t.place} />
            <th scope="col" class="name">
              {teamKinds[by]}
            </th>
            <Head short={t.pointsShort} long={t.points} />
          </tr>
        </thead>
        <tbody>
          {teams.map(({ name, rank, points, members }) => (
            <tr key={name} class={members.some(({ entry }) => entry === own) ? "ours" : ""}>
              <td class="rank">{rank}</td>
              <td class="name">
                <b>{name}</b>
                {members.map((member) => {
                  const cup = manyCups && tournament.cups[member.cup];
                  const who = entryName(tournament, member.entry);
                  return (
                    <small key={`${member.cup} ${member.entry}`}>
                      {t.member(who, ordinal(member.place), member.points)}
                      {cup && ` (${cupName(cup)})`}
                    </small>
                  );
                })}
              </td>
              <td class="points">{points}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <small>{teamRule(tournament)}</small>
    </div>
  );
}
