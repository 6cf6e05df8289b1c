import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { gameId, gameNamed, gameOf } from "../../games";
import { takeFocus } from "../../ui/browser/focus";
import { useCommand } from "../../ui/commands/useCommand";
import { Button } from "../../ui/controls/Button";
import { lazy } from "../../ui/page/lazy";
import { PlayedAgainNotice } from "../calls/PlayedAgainNotice";
import { AutoOpenSwitch, NotifyButton } from "../calls/preferences";
import { useAutoOpen } from "../calls/useAutoOpen";
import type { Viewer } from "../cards/held";
import { OwnCard, showCard } from "../cards/OwnCard";
import { currentCall, extraGameOf, tableOf } from "../model/matches";
import { cupName } from "../model/names";
import { terms } from "../model/terms";
import { OwnTableMatch } from "../tables/OwnTableMatch";
import { AgeQuestion } from "./AgeQuestion";
import { NextSteps } from "./NextSteps";
import { t } from "./texts";

/** Time to see the draw before being taken to the board. */
const AUTO_OPEN_MS = 3000;

const ChangeEntry = lazy(async () => (await import("./ChangeEntry")).ChangeEntry);
const PlayOn = lazy(async () => (await import("../playing_on/PlayOn")).PlayOn, null);
const SharePhone = lazy(async () => (await import("./SharePhone")).SharePhone);

/** A player's own corner of the tournament's page. */
export function PlayerPanel({ tournament, you }: Viewer) {
  const { entry, own, room } = you;
  const [run, busy] = useCommand(tournament.id);

  useAutoOpen(room ? `/r/${room}` : null, AUTO_OPEN_MS);

  const cups = tournament.cups.filter(({ id }) => own?.cups.includes(id));
  const open = cups.filter(({ status }) => status !== "finished");
  const online = open.filter(({ venue }) => venue === "online");
  usePreload(online.map(({ rules }) => gameId(rules)));

  const call = currentCall(tournament, entry);
  const calledTo = call && `${call.cup.id} ${call.match.id} ${call.match.attempt}`;
  // A call scrolls to this panel, as the player may be far down the bracket.
  useEffect(() => {
    if (!calledTo) return;
    scrollTo(0, 0);
    showCard(null); // the phone is about to lie on a table
  }, [calledTo]);

  if (entry === null || !own) return null;
  const table = call && !room && tableOf(call.match);
  const playsOn = !call && own.approved && tournament.playing_on.offered.length > 0;
  const isOut = !own.to_play.length;
  const playOn = <PlayOn key="play on" tournament={tournament} entry={entry} isOut={isOut} />;
  const steps = <NextSteps key="steps" tournament={tournament} person={{ entry, own }} />;
  const byAge = open.find(({ asks_age }) => asks_age);
  return (
    <section class={`card stack player-panel ${call ? "called" : ""}`}>
      <h2 ref={takeFocus}>
        {call && table ? t.goToTable(cupName(call.cup), table) : room ? terms.called : own.name}
      </h2>
      {call && you.others.length > 0 && <strong>{own.name}</strong>}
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
      {playsOn && (isOut || extraGameOf(tournament, entry))
        ? [playOn, steps]
        : [steps, playsOn && playOn]}
      <OwnCard tournament={tournament} own={own} />
      {byAge && !own.has_age && !call && (
        <AgeQuestion tournament={tournament.id} game={gameOf(byAge.rules).words.name} />
      )}
      {online.length > 0 && <AutoOpenSwitch />}
      {open.length > 0 && !call && <NotifyButton />}
      <div>
        <Folded label={t.change}>
          {(close) => <ChangeEntry tournament={tournament} you={you} onSaved={close} />}
        </Folded>
        <Folded label={t.sharePhone}>
          {() => <SharePhone tournament={tournament} you={you} />}
        </Folded>
      </div>
    </section>
  );
}

/** Its content is made when it is unfolded, so a form starts from what is stored now. */
function Folded(props: { label: string; children(close: () => void): ComponentChildren }) {
  const [open, setOpen] = useState(false);
  const summary = useRef<HTMLElement>(null);
  function close() {
    setOpen(false);
    summary.current?.focus();
  }
  return (
    <details open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary ref={summary}>{props.label}</summary>
      {open && props.children(close)}
    </details>
  );
}

/** Fetches the games' boards early. On a slow link, doing so at the call would eat into a turn. */
function usePreload(games: string[]): void {
  useEffect(() => {
    // A failure is met again, and dealt with, at the board.
    void Promise.allSettled(games.map((game) => gameNamed(game).online?.preload?.()));
  }, [games.join()]);
}
