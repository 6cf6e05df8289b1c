import { useEffect, useRef } from "preact/hooks";
import { boardOf } from "../games";
import type { Room, Seat } from "../net/protocol";
import { go } from "../router";
import { useEscort } from "../tournament/useEscort";
import { Button } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { prefersStillness, useGrowth } from "../ui/motion";
import { announce, openDialogs, useCommand } from "../ui/toasts";
import { endings, t } from "./texts";

/** Time to take in a result before the next board. */
const LINGER_MS = 6000;

interface Props {
  room: Room;
  seat: Seat | null;
  /** The page of this viewer's next match, if they have been called to one. */
  calledTo: string | null;
  /** What comes next for this player in the cup. */
  outlook: string;
}

export function resultWords(room: Room, seat: Seat | null): [headline: string, detail: string] {
  const { outcome, favoured } = room;
  if (!outcome) return [t.cancelled, ""];
  const name = (of: Seat) => room.seats[of]?.name ?? "";
  const why = boardOf(room).endings[outcome.reason] ?? endings[outcome.reason] ?? "";
  if (outcome.winner !== null) {
    return [outcome.winner === seat ? t.youWin : t.wins(name(outcome.winner)), why];
  }
  if (["no_show", "ruling"].includes(outcome.reason)) return [t.noWinner, why];
  return [t.tie, favoured === null ? why : `${why} ${t.tieCountsFor(name(favoured))}`];
}

export function Result({ room, seat, calledTo, outlook }: Props) {
  const [headline, detail] = resultWords(room, seat);
  const { origin } = room;
  const cancelled = room.phase === "cancelled";

  useEffect(() => {
    // A reseed or a ruling took this board away: the tournament's page says what follows.
    if (seat !== null && origin && cancelled) go(`/t/${origin.tournament}`, true);
  }, [seat, origin, cancelled]);
  const stay = useEscort(seat === null || cancelled ? null : calledTo, LINGER_MS);

  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // On a small screen its buttons would be below the edge.
    const behavior = prefersStillness() ? "auto" : "smooth";
    box.current?.scrollIntoView({ block: "nearest", behavior });
  }, [calledTo, outlook]);
  useEffect(() => {
    if (openDialogs.peek().length) announce(headline);
  }, [headline]);

  return (
    <div
      ref={box}
      class={`prompt result ${seat !== null && room.outcome?.winner === seat ? "mine" : ""}`}
    >
      <p>
        <strong>{headline}</strong>
        {/* A screen reader would run the two into one sentence. */}
        {!headline.endsWith("!") && <span class="unseen">.</span>} <span>{detail}</span>{" "}
        {outlook && <span class="outlook">{outlook}</span>}
        {stay && <span> {t.opensSoon}</span>}
      </p>
      {calledTo ? (
        <a class="button primary" href={calledTo}>
          {t.nextGame}
        </a>
      ) : origin ? (
        <a class="button primary" href={`/t/${origin.tournament}`}>
          {t.toBracket}
        </a>
      ) : (
        <Again room={room} seat={seat} />
      )}
      {stay && <Button onClick={stay}>{t.stay}</Button>}
      {room.history.length > 0 && (
        <a class="button to-replay" href={`/replay/${room.id}`}>
          <Icon name="rewind" /> {boardOf(room).teller ? t.replayAndReview : t.replay}
        </a>
      )}
    </div>
  );
}

function Again({ room, seat }: { room: Room; seat: Seat | null }) {
  const [run, busy] = useCommand(room.id);
  useGrowth(room.rematch ? 1 : 0, () => seat !== null && go(`/r/${room.rematch}`, true));
  const asked = seat !== null && room.seats[seat]?.wants_rematch;
  const asker = room.seats.find((sitter) => sitter.wants_rematch);
  if (room.rematch) {
    return (
      <a class="button primary" href={`/r/${room.rematch}`}>
        {seat === null ? t.watchRematch : t.rematch}
      </a>
    );
  }
  return (
    <div class="row">
      {seat !== null && asker && !asked && <strong>{t.wantsRematch(asker.name)}</strong>}
      {seat !== null && room.outcome && (
        <Button look="primary" disabled={busy || asked} onClick={() => run({ type: "rematch" })}>
          {asked ? t.rematchAsked : t.rematch}
        </Button>
      )}
      <a class="button" href={`/play/${room.rules.game}`}>
        {t.newGame}
      </a>
    </div>
  );
}
