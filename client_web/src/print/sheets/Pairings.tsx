import type { CupView, MatchView } from "../../net/wire";
import type { CupProps } from "../../tournament/model/cups";
import { tableOf } from "../../tournament/model/matches";
import { cupName, entryName, sideName } from "../../tournament/model/names";
import { roundName } from "../../tournament/model/roundName";
import { byesIn } from "../../tournament/model/whereabouts";
import { asOfNow } from "../parts/dates";
import { Letterhead } from "../parts/Letterhead";
import { t } from "./roundTexts";

export interface RoundProps extends CupProps {
  round: number;
  matches: MatchView[];
}

/** Whether it is known that this entry moves first. */
export function starts(match: MatchView, entry: number | null): boolean {
  return entry !== null && entry === (match.table?.first ?? match.first);
}

/** "1 : 0", in the cup's points, with + and – for a walkover. */
function score({ points_for_win: win }: CupView, { outcome, sides }: MatchView): string {
  if (!outcome) return "";
  if (outcome.type === "tied") return win === 2 ? "1 : 1" : "½ : ½";
  if (outcome.type === "double_walkover") return "– : –";
  const [won, lost] = outcome.type === "won" ? [win, 0] : ["+", "–"];
  return sides.map(({ entry }) => (entry === outcome.winner ? won : lost)).join(" : ");
}

/** Who plays whom in a round, with room to write the results in. */
export function Pairings({ tournament, cup, round, matches }: RoundProps) {
  const byes = byesIn(cup, round).map((entry) => entryName(tournament, entry));
  return (
    <article class="sheet list-sheet pairings-sheet">
      <Letterhead
        tournament={tournament}
        cup={cup}
        title={`${cupName(cup)} · ${roundName(cup, round)}`}
        aside={asOfNow()}
      />
      <table>
        <thead>
          <tr>
            {[t.table, t.player, t.result, t.opponent, t.match].map((title) => (
              <th key={title}>{title}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {matches.map((match) => {
            const [one, other] = match.sides.map((side) => (
              <td key={side.place}>
                {sideName(tournament, cup, side)}{" "}
                {starts(match, side.entry) && <small>({t.starts})</small>}
              </td>
            ));
            return (
              <tr key={match.id}>
                <td class="list-table">
                  {tableOf(match) ?? (match.room && <small>{t.online}</small>)}
                </td>
                {one}
                <td class="list-result">{score(cup, match)}</td>
                {other}
                <td>{match.id + 1}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {byes.length > 0 && <p class="list-byes">{t.byes(byes.join("; "))}</p>}
    </article>
  );
}
