import { gameNamed } from "../../games";
import type { Tournament } from "../../net/protocol";
import { allMatches, type CupMatch } from "../../tournament/model/matches";
import { sideName } from "../../tournament/model/names";
import { FitText } from "../../ui/layout/FitText";
import { t } from "../texts";

/** Those who have yet to sit down come first; a table's players need the screen most. */
export function callsOf({ cups }: Tournament): CupMatch[] {
  const rank = ({ match }: CupMatch) => (match.status === "called" ? 0 : 2) + (match.table ? 0 : 1);
  const table = ({ match }: CupMatch) => match.table?.number ?? 0;
  return allMatches(cups)
    .filter(({ match }) => match.status === "called" || match.status === "playing")
    .sort((a, b) => rank(a) - rank(b) || a.cup.id - b.cup.id || table(a) - table(b));
}

/** A game under way on phones needs no directions, and the board on show needs the space. */
export function needsDirections({ match }: CupMatch): boolean {
  return match.status === "called" || match.table !== null;
}

export interface CallsProps {
  tournament: Tournament;
  calls: CupMatch[];
  columns: number;
  /** How many times their least size the cards are drawn. */
  zoom?: number;
}

export function Calls({ tournament, calls, columns, zoom = 1 }: CallsProps) {
  return (
    <ul class="hall-calls" style={{ "--columns": columns, "--zoom": zoom }} aria-label={t.calls}>
      {calls.map(({ cup, match }) => {
        const { Emblem, words } = gameNamed(cup.rules.game);
        const state = match.paused ? t.paused : match.status === "called" ? t.called : t.playing;
        return (
          <li key={`${cup.id} ${match.id}`} data-status={match.status}>
            <p class="hall-where">
              {match.table ? (
                <>
                  {t.table} <b>{match.table.number}</b>
                </>
              ) : (
                <>
                  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
                    <rect x="6" y="2" width="12" height="20" rx="2.5" />
                    <path d="M11 18h2" />
                  </svg>
                  <small>{t.phones}</small>
                </>
              )}
            </p>
            <header>
              <Emblem />
              {cup.name && <span class="unseen">{words.name}: </span>}
              <FitText text={cup.name || words.name} />
              <em>{state}</em>
            </header>
            {match.sides.map((side) => (
              <FitText key={side.place} class="who" text={sideName(tournament, cup, side)} />
            ))}
          </li>
        );
      })}
    </ul>
  );
}
