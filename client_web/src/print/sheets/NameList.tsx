import type { TournamentView } from "../../net/wire";
import { drawnCups } from "../../tournament/model/cups";
import { t as nameTexts, whereabouts } from "../../tournament/model/whereabouts";
import { asOfNow } from "../parts/dates";
import { Letterhead } from "../parts/Letterhead";
import { NothingToPrint } from "../parts/NothingToPrint";
import { t as printTexts } from "../texts";
import { t } from "./roundTexts";

/** "Find your name", for the wall. It has the public names, whoever prints it. */
export function NameList({ tournament }: { tournament: TournamentView }) {
  const people = whereabouts(tournament);
  if (!drawnCups(tournament).length) return <NothingToPrint>{printTexts.notDrawn}</NothingToPrint>;
  if (!people.length) return <NothingToPrint>{t.nobodyPlays}</NothingToPrint>;
  const games = people.some(({ game }) => game);
  return (
    <article class="sheet list-sheet">
      <Letterhead tournament={tournament} title={nameTexts.title} aside={asOfNow()} />
      <table>
        <thead>
          <tr>
            <th>{t.player}</th>
            <th>{t.table}</th>
            {games && <th>{t.game}</th>}
            <th>{t.opponent}</th>
          </tr>
        </thead>
        <tbody>
          {people.map(({ entry, name, state, table, game, opponent }) => (
            <tr key={entry}>
              <th scope="row">{name}</th>
              <td class="list-table">{table ?? <small>{nameTexts[state]}</small>}</td>
              {games && <td class="list-game">{game}</td>}
              <td>{opponent}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </article>
  );
}
