import { gameOf } from "../../games";
import type { TournamentView } from "../../net/wire";
import { whyPlayedAgain } from "../../tournament/calls/playedAgain";
import { allMatches, type CupMatch, tableOf } from "../../tournament/model/matches";
import { cupName, sideName } from "../../tournament/model/names";
import { FitText } from "../../ui/layout/FitText";
import { t } from "../texts";

/**
 * The matches under way. Those not yet started come first, and within each kind real tables, whose
 * players have no phone to tell them.
 */
export function callsOf({ cups }: TournamentView): CupMatch[] {
  const priority = ({ match }: CupMatch) =>
    (match.status === "called" ? 0 : 2) + (tableOf(match) ? 0 : 1);
  const table = ({ match }: CupMatch) => tableOf(match) ?? 0;
  return allMatches(cups)
    .filter(({ match }) => match.status === "called" || match.status === "playing")
    .sort((a, b) => priority(a) - priority(b) || a.cup.id - b.cup.id || table(a) - table(b));
}

/** Whether a match belongs in the strip. A game under way on phones does not. */
export function needsDirections({ match }: CupMatch): boolean {
  return match.status === "called" || tableOf(match) !== undefined;
}

export interface CallsProps {
  tournament: TournamentView;
  calls: CupMatch[];
  columns: number;
  /** The scale of the boxes, where 1 is their least size. */
  zoom?: number;
}

/** "Who plays where": a box for each match under way. */
export function Calls({ tournament, calls, columns, zoom = 1 }: CallsProps) {
  return (
    <ul class="hall-calls" style={{ "--columns": columns, "--zoom": zoom }} aria-label={t.calls}>
      {calls.map(({ cup, match }) => {
        const { Emblem } = gameOf(cup.rules);
        const call = whyPlayedAgain(tournament, { cup, match }) ? t.again : t.called;
        const state = match.paused ? t.paused : match.status === "called" ? call : t.playing;
        return (
          <li key={`${cup.id} ${match.id}`} data-status={match.status}>
            <p class="hall-where">
              {tableOf(match) ? (
                <>
                  {t.table} <b>{tableOf(match)}</b>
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
              {/* A category's name needs the emblem's room. */}
              {!cup.name && <Emblem />}
              <FitText text={cupName(cup)} />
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
