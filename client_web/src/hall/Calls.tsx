import { useState } from "preact/hooks";
import { Fit } from "../display/Fit";
import { chunks } from "../display/parts";
import { gameNamed } from "../games";
import type { Tournament } from "../net/protocol";
import { allMatches, type CupMatch } from "../tournament/steps";
import { sideName } from "../tournament/wording";
import { useAfter } from "../ui/timing";
import { fitting } from "./size";
import { t } from "./texts";

const STRIP_PAGE_MS = 5000;
const STRIP_CALL_WIDTH = 18.5;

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

interface Props {
  tournament: Tournament;
  calls: CupMatch[];
  columns: number;
  /** How many times their least size the cards are drawn. */
  zoom?: number;
}

export function Calls({ tournament, calls, columns, zoom = 1 }: Props) {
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
              <Fit text={cup.name || words.name} />
              <em>{state}</em>
            </header>
            {match.sides.map((side) => (
              <Fit key={side.place} class="who" text={sideName(tournament, cup, side)} />
            ))}
          </li>
        );
      })}
    </ul>
  );
}

/** The lower third: one row of calls at a time, beneath every other scene. */
export function CallStrip({
  tournament,
  calls,
  width,
  turn,
}: Omit<Props, "columns"> & { width: number; turn: number }) {
  const columns = fitting(width, STRIP_CALL_WIDTH);
  const pages = chunks(calls, columns);
  return (
    <footer class="hall-strip">
      <Calls tournament={tournament} calls={pages[turn % pages.length] ?? []} columns={columns} />
    </footer>
  );
}

/** Kept by the strip's owner, so that a long list goes on where it was after a scene without it. */
export function useStripTurn(shown: boolean): number {
  const [turn, setTurn] = useState(0);
  useAfter(STRIP_PAGE_MS, `${turn} ${shown}`, () => shown && setTurn(turn + 1));
  return turn;
}
