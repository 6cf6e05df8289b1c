import { useEffect } from "preact/hooks";
import { gameNamed } from "../../games";
import type { CupView, TournamentView, TournamentYou } from "../../net/wire";
import { takeFocus } from "../../ui/browser/focus";
import { useWakeLock } from "../../ui/browser/wakeLock";
import { useCommand } from "../../ui/commands/useCommand";
import { Button } from "../../ui/controls/Button";
import { PlayedAgainNotice } from "../calls/PlayedAgainNotice";
import { AutoOpenSwitch, NotifyButton } from "../calls/preferences";
import { useAutoOpen } from "../calls/useAutoOpen";
import { currentCall } from "../model/matches";
import { cupName } from "../model/names";
import { terms } from "../model/terms";
import { OwnTableMatch } from "../tables/OwnTableMatch";
import { AgeQuestion } from "./AgeQuestion";
import { ChangeEntry } from "./ChangeEntry";
import { nextStep } from "./nextStep";
import { t } from "./texts";

/** Time to see the draw before being taken to the board. */
const AUTO_OPEN_MS = 3000;

interface Props {
  tournament: TournamentView;
  you: TournamentYou;
}

/** A player's own corner of the tournament's page. */
export function PlayerPanel({ tournament, you }: Props) {
  const { entry, own, room } = you;
  const [run, busy] = useCommand(tournament.id);

  useAutoOpen(room ? `/r/${room}` : null, AUTO_OPEN_MS);

  // A phone that has locked itself loses its socket, and hears no call.
  const hasMatchAhead = (cup: CupView) => cup.status !== "entries" && own?.to_play.includes(cup.id);
  useWakeLock(tournament.cups.some(hasMatchAhead));

  const cups = tournament.cups.filter(({ id }) => own?.cups.includes(id));
  const open = cups.filter(({ status }) => status !== "finished");
  const online = open.filter(({ venue }) => venue === "online");
  usePreload(online.map(({ rules }) => rules.game));

  const call = currentCall(tournament, entry);
  const calledTo = call && `${call.cup.id} ${call.match.id} ${call.match.attempt}`;
  // A call scrolls to this panel, as the player may be far down the bracket.
  useEffect(() => {
    if (calledTo) scrollTo(0, 0);
  }, [calledTo]);

  if (entry === null || !own) return null;
  const table = call?.match.table;
  const byAge = open.find(({ asks_age }) => asks_age);
  // What is under way comes first, and what is over comes last.
  const urgency = (cup: CupView) =>
    cup === call?.cup ? 3 : hasMatchAhead(cup) ? 2 : cup.status === "entries" ? 1 : 0;
  cups.sort((a, b) => urgency(b) - urgency(a));
  return (
    <section class={`card stack player-panel ${call ? "called" : ""}`}>
      <h2 ref={takeFocus}>
        {call && table
          ? t.goToTable(cupName(call.cup), table.number)
          : room
            ? terms.called
            : own.name}
      </h2>
      {call && <PlayedAgainNotice tournament={tournament} {...call} />}
      {room && (
        <a class="button primary" href={`/r/${room}`}>
          {t.toBoard}
        </a>
      )}
      {call && <OwnTableMatch tournament={tournament} entry={entry} {...call} />}
      {!own.present && cups.some(({ status }) => status === "entries") && (
        <Button look="primary" disabled={busy} onClick={() => run({ type: "check_in" })}>
          {t.checkIn}
        </Button>
      )}
      {!cups.length && <p>{t.inNoCup}</p>}
      <div class="stack" aria-live="polite">
        {cups.map((cup) => {
          const { Emblem } = gameNamed(cup.rules.game);
          return (
            <div key={cup.id} class="step">
              <Emblem />
              <p>
                <small>{cupName(cup)}</small>
                {nextStep(tournament, cup, you)}
              </p>
            </div>
          );
        })}
      </div>
      {byAge && !own.has_age && !call && (
        <AgeQuestion tournament={tournament.id} game={gameNamed(byAge.rules.game).words.name} />
      )}
      {online.length > 0 && <AutoOpenSwitch />}
      {open.length > 0 && !call && <NotifyButton />}
      <ChangeEntry tournament={tournament} you={you} cups={cups} />
    </section>
  );
}

/** Fetches the games' boards early. On a slow link, doing so at the call would eat into a turn. */
function usePreload(games: string[]): void {
  useEffect(() => {
    // A failure is met again, and dealt with, at the board.
    void Promise.allSettled(games.map((game) => gameNamed(game).online?.preload?.()));
  }, [games.join()]);
}
