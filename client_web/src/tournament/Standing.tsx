import { useEffect, useId, useState } from "preact/hooks";
import { gameNamed } from "../games";
import type { Cup, Tournament, TournamentYou } from "../net/protocol";
import { canAskToNotify } from "../ui/attention";
import { useAwake } from "../ui/awake";
import { Button, Tick } from "../ui/fields";
import { takeFocus } from "../ui/focus";
import { useCommand } from "../ui/toasts";
import { AtTable } from "./AtTable";
import { Changes } from "./Changes";
import { currentCall, nextStep, unfinishedMatch } from "./steps";
import { t } from "./texts";
import { escorted, useEscort } from "./useEscort";
import { cupName } from "./wording";

/** Time to see the draw before being taken to the board. */
const LINGER_MS = 3000;

interface Props {
  tournament: Tournament;
  you: TournamentYou;
}

/** A player's own corner of the tournament's page. */
export function Standing({ tournament, you }: Props) {
  const { entry, own, room } = you;
  const [run, busy] = useCommand(tournament.id);

  useEscort(room ? `/r/${room}` : null, LINGER_MS);

  // A phone that has locked itself loses its socket, and hears no call.
  const expected = entry !== null && tournament.cups.some((cup) => unfinishedMatch(cup, entry));
  useAwake(expected);

  const cups = tournament.cups.filter(({ id }) => own?.cups.includes(id));
  const open = cups.filter(({ status }) => status !== "finished");
  const online = open.filter(({ venue }) => venue === "online");
  usePreload(online.map(({ rules }) => rules.game));

  const call = currentCall(tournament, entry);
  const calledTo = call && `${call.cup.id} ${call.match.id}`;
  // The player may be far down the bracket.
  useEffect(() => {
    if (calledTo) scrollTo(0, 0);
  }, [calledTo]);

  if (entry === null || !own) return null;
  const table = call?.match.table;
  const byAge = open.map(({ rules }) => gameNamed(rules.game)).find(({ asksAge }) => asksAge);
  // What is under way comes first, and what is over comes last.
  const urgency = (cup: Cup) =>
    cup === call?.cup ? 3 : unfinishedMatch(cup, entry) ? 2 : cup.status === "entries" ? 1 : 0;
  cups.sort((a, b) => urgency(b) - urgency(a));
  return (
    <section class={`card stack standing ${call ? "called" : ""}`}>
      <h2 ref={takeFocus}>
        {call && table ? t.goToTable(cupName(call.cup), table.number) : room ? t.called : own.name}
      </h2>
      {room && (
        <a class="button primary" href={`/r/${room}`}>
          {t.toBoard}
        </a>
      )}
      {call && <AtTable tournament={tournament} entry={entry} {...call} />}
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
        <AgeQuestion tournament={tournament.id} game={byAge.words.name} />
      )}
      {online.length > 0 && <EscortSwitch />}
      {open.length > 0 && !call && <NotifyButton />}
      <Changes tournament={tournament} you={you} cups={cups} />
    </section>
  );
}

/** On a slow link, a board that was fetched at the call would eat into the first turn. */
function usePreload(games: string[]): void {
  useEffect(() => {
    // A failure is met again, and dealt with, at the board.
    void Promise.allSettled(games.map((game) => gameNamed(game).online?.preload?.()));
  }, [games.join()]);
}

function EscortSwitch() {
  const set = (wanted: boolean) => {
    escorted.value = wanted;
  };
  return <Tick label={t.escort} checked={escorted.value} onChange={set} />;
}

function NotifyButton() {
  const [offered, offer] = useState(canAskToNotify);
  const [answer, setAnswer] = useState<NotificationPermission>("default");
  async function ask() {
    setAnswer(await Notification.requestPermission());
    offer(canAskToNotify());
  }
  if (offered) {
    return (
      <Button look="small" onClick={ask}>
        {t.notify}
      </Button>
    );
  }
  if (answer === "default") return null;
  return (
    <p ref={takeFocus} class="muted">
      {answer === "granted" ? t.willNotify : t.cannotNotify}
    </p>
  );
}

function AgeQuestion({ tournament, game }: { tournament: string; game: string }) {
  const [run, busy] = useCommand(tournament);
  const hint = useId();
  function submit(event: SubmitEvent) {
    event.preventDefault();
    const field = (event.target as HTMLFormElement).querySelector("input");
    // Not `required`, which a screen reader would say straight after "optional".
    if (field?.value) void run({ type: "give_age", age: field.valueAsNumber });
    else field?.focus();
  }
  return (
    <form class="field" onSubmit={submit}>
      <div class="line-form">
        <label class="field">
          <span>{t.age}</span>
          <input
            name="age"
            type="number"
            inputMode="numeric"
            min={1}
            max={120}
            aria-describedby={hint}
          />
        </label>
        <Button submit disabled={busy}>
          {t.giveAge}
        </Button>
      </div>
      <small id={hint}>{t.ageHint(game)}</small>
    </form>
  );
}
