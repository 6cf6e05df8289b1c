import { useEffect, useState } from "preact/hooks";
import { gameNamed } from "../games";
import type { Cup, Tournament } from "../net/protocol";
import { go } from "../router";
import { Confirm } from "../ui/Dialog";
import { Button } from "../ui/fields";
import { useCommand } from "../ui/toasts";
import { Join } from "./Join";
import { t } from "./texts";
import { cupName, pairName, sideName } from "./wording";

/** Time to see the draw before being taken to the board. */
const LINGER_MS = 3000;
const visited = new Set<string>();

function unfinishedMatch(cup: Cup, entry: number) {
  const own = cup.matches.filter(
    ({ status, sides }) => status !== "finished" && sides.some((side) => side.entry === entry),
  );
  return own.find(({ status }) => status !== "pending") ?? own[0];
}

/** The answer to "what do I do now?" in one cup. */
function nextStep(tournament: Tournament, cup: Cup, entry: number): string {
  if (cup.status === "entries") return t.awaitDraw;
  if (cup.podium.includes(entry)) return t.placed(cup.podium.indexOf(entry) + 1);
  if (cup.status === "finished" || tournament.entries[entry]?.left.includes(cup.id)) return t.out;
  const match = unfinishedMatch(cup, entry);
  const opponent = match?.sides.find((side) => side.entry !== entry);
  if (!match || !opponent) {
    const finalist = cup.matches.at(-1)?.round;
    const inFinal = cup.matches.some(
      ({ round, sides }) => round === finalist && sides.some((side) => side.entry === entry),
    );
    return inFinal ? (cup.status === "tied" ? t.tied : t.awaitFinal) : t.out;
  }
  const feeder = opponent.entry === null ? cup.matches[opponent.feeder ?? -1] : undefined;
  if (feeder) {
    const known = feeder.sides.every((side) => side.entry !== null);
    return t.awaitWinner(known ? pairName(tournament, cup, feeder) : t.match(feeder.id + 1));
  }
  const name = sideName(tournament, cup, opponent);
  if (match.status !== "pending") return t.playNow(name);
  return match.round >= (cup.next_round ?? Infinity) ? t.awaitRound(name) : t.awaitFree(name);
}

interface Props {
  tournament: Tournament;
  entry: number;
  room: string | null;
}

export function Standing({ tournament, entry, room }: Props) {
  const [editing, setEditing] = useState(false);
  const [leaving, setLeaving] = useState<Cup | null>(null);
  const [run, busy] = useCommand(tournament.id);
  const own = tournament.entries[entry];
  const cups = tournament.cups.filter(({ id }) => own?.cups.includes(id));
  const open = tournament.cups.some(({ status }) => status === "entries");

  // Once for each room: a player who comes back to look at the bracket may stay.
  useEffect(() => {
    if (!room || visited.has(room)) return;
    const timer = setTimeout(() => go(`/r/${room}`), LINGER_MS);
    return () => {
      clearTimeout(timer);
      if (location.pathname === `/r/${room}`) visited.add(room);
    };
  }, [room]);

  return (
    <section class={`card stack standing ${room ? "called" : ""}`} aria-live="polite">
      <h2>{room ? t.called : own?.name}</h2>
      {room && (
        <a class="button primary" href={`/r/${room}`}>
          {t.toBoard}
        </a>
      )}
      {cups.map((cup) => {
        const { Emblem } = gameNamed(cup.rules.game);
        return (
          <div key={cup.id} class="step">
            <Emblem />
            <p>
              <small>{cupName(cup)}</small>
              {nextStep(tournament, cup, entry)}
            </p>
          </div>
        );
      })}
      {open && (editing || !cups.length) ? (
        <Join tournament={tournament} entry={own} onEntered={() => setEditing(false)} />
      ) : (
        <details>
          <summary>{t.change}</summary>
          <div class="row">
            {open && (
              <Button look="small" onClick={() => setEditing(true)}>
                {t.games}
              </Button>
            )}
            {cups
              .filter((cup) => cup.status === "entries" || unfinishedMatch(cup, entry))
              .filter((cup) => !own?.left.includes(cup.id))
              .map((cup) => (
                <Button key={cup.id} look="small" onClick={() => setLeaving(cup)}>
                  {t.withdraw}: {cupName(cup)}
                </Button>
              ))}
          </div>
        </details>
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
    </section>
  );
}
