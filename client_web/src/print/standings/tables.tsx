import type { Desk } from "../../net/wire";
import type { CupProps } from "../../tournament/model/cups";
import { entryName } from "../../tournament/model/names";
import { pointsText, standingsOf } from "../../tournament/model/standings";
import { rankName } from "../../tournament/model/terms";
import { t, teamKinds, tieBreakHeads } from "../../tournament/standings/texts";
import { orderOfEquals, rowRemark } from "../../tournament/standings/words";

/** Only a judge's copy names each player's team, as a class or a school is private. */
export function Places({ tournament, cup, desk }: CupProps & { desk: Desk | null }) {
  const scored = cup.tie_breaks.length > 0;
  const by = desk && tournament.teams.by;
  const teams = new Map(
    desk?.people.map(({ id, group, details }) => [id, by === "group" ? group : details.school]),
  );
  return (
    <>
      <table class="paper-table ranked">
        <thead>
          <tr>
            <th>{t.place}</th>
            <th class="name">{t.player}</th>
            {by && <th class="team">{teamKinds[by]}</th>}
            {scored && <th>{t.points}</th>}
            {cup.tie_breaks.map((name) => (
              <th key={name}>{tieBreakHeads[name]}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {standingsOf(cup).map((row) => (
            <tr key={row.entry}>
              <td class="figure">{row.rank ?? "–"}</td>
              <td class="name">
                {entryName(tournament, row.entry)} <small>{rowRemark(tournament, cup, row)}</small>
              </td>
              {by && <td class="team">{teams.get(row.entry)}</td>}
              {scored && <td class="figure">{pointsText(row.points)}</td>}
              {row.tie_breaks.map((value, n) => (
                <td key={cup.tie_breaks[n]}>{pointsText(value)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="paper-legend">{orderOfEquals(cup)}</p>
    </>
  );
}

export function CategoryPodiums({ tournament, cup }: CupProps) {
  const podiums = tournament.awards.podiums.filter((podium) => podium.cup === cup.id);
  return podiums.map(({ name, places }) => (
    <section key={name} class="paper-category">
      <h2>{name}</h2>
      {places.map(({ entry, rank }) => (
        <p key={entry}>
          <span>{rankName(rank, false)}</span> <b>{entryName(tournament, entry)}</b>
        </p>
      ))}
    </section>
  ));
}
