import { useEffect, useState } from "preact/hooks";
import { gameNamed } from "../games";
import type { Cup, Tournament, TournamentYou } from "../net/protocol";
import { go } from "../router";
import { Confirm } from "../ui/Dialog";
import { Button } from "../ui/fields";
import { useCommand } from "../ui/toasts";
import { AtTable } from "./AtTable";
import { CardForm, Join, takesEntries } from "./Join";
import { currentCall, nextStep, unfinishedMatch } from "./steps";
import { t } from "./texts";
import { cupName } from "./wording";

/** Time to see the draw before being taken to the board. */
const LINGER_MS = 3000;
const visited = new Set<string>();

interface Props {
  tournament: Tournament;
  you: TournamentYou;
}

/** A player's own corner of the tournament's page. */
export function Standing({ tournament, you }: Props) {
  const { entry, own, room } = you;
  const [run, busy] = useCommand(tournament.id);

  // Once for each room: a player who comes back to look at the bracket may stay.
  useEffect(() => {
    if (!room || visited.has(room)) return;
    const timer = setTimeout(() => go(`/r/${room}`), LINGER_MS);
    return () => {
      clearTimeout(timer);
      if (location.pathname === `/r/${room}`) visited.add(room);
    };
  }, [room]);

  if (entry === null || !own) return null;
  const cups = tournament.cups.filter(({ id }) => own.cups.includes(id));
  const call = currentCall(tournament, entry);
  const table = call?.match.table;
  const asksAge = cups.some(
    (cup) => gameNamed(cup.rules.game).asksAge && cup.status !== "finished",
  );
  return (
    <section class={`card stack standing ${call ? "called" : ""}`} aria-live="polite">
      <h2>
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
      {asksAge && !own.has_age && !call && <AgeQuestion tournament={tournament.id} />}
      <Changes tournament={tournament} you={you} cups={cups} />
    </section>
  );
}

function AgeQuestion({ tournament }: { tournament: string }) {
  const [run, busy] = useCommand(tournament);
  function submit(event: SubmitEvent) {
    event.preventDefault();
    const age = Number(new FormData(event.target as HTMLFormElement).get("age"));
    void run({ type: "give_age", age });
  }
  return (
    <form onSubmit={submit}>
      <div class="line-form">
        <label class="field">
          <span>{t.age}</span>
          <input name="age" type="number" inputMode="numeric" min={1} max={120} required />
        </label>
        <Button submit disabled={busy}>
          {t.giveAge}
        </Button>
      </div>
      <small>{t.ageHint}</small>
    </form>
  );
}

function Changes({ tournament, you, cups }: Props & { cups: Cup[] }) {
  const [run, busy] = useCommand(tournament.id);
  const [leaving, setLeaving] = useState<Cup | null>(null);
  const [open, setOpen] = useState(false);
  const entry = you.entry ?? -1;
  const left = tournament.entries[entry]?.left ?? [];
  const leavable = cups.filter(
    (cup) => !left.includes(cup.id) && (cup.status === "entries" || unfinishedMatch(cup, entry)),
  );
  return (
    <details open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t.change}</summary>
      {open && (
        <div class="stack">
          {takesEntries(tournament) && (
            <Join tournament={tournament} own={you.own} onEntered={() => setOpen(false)} />
          )}
          <div class="row">
            {leavable.map((cup) => (
              <Button key={cup.id} look="small" onClick={() => setLeaving(cup)}>
                {t.withdraw}: {cupName(cup)}
              </Button>
            ))}
          </div>
          <CardForm tournament={tournament} />
        </div>
      )}
      {leaving && (
        <Confirm
          title={t.withdrawTitle(cupName(leaving))}
          action={t.withdraw}
          disabled={busy}
          onConfirm={() => run({ type: "withdraw", cup: leaving.id, entry })}
          onClose={() => setLeaving(null)}
        >
          {leaving.status !== "entries" && <p>{t.withdrawWarning}</p>}
        </Confirm>
      )}
    </details>
  );
}
