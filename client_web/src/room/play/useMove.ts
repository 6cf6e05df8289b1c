import { useCallback, useLayoutEffect, useState } from "preact/hooks";
import { boardOf } from "../../games";
import { Refused, send } from "../../net/requests";
import type { Move, RoomView } from "../../net/wire";
import { storedSignal } from "../../storage";
import { useTimeout } from "../../ui/hooks/useTimeout";
import { say } from "../../ui/messages/speech";
import { showRefusal } from "../../ui/messages/toasts";
import { spoken } from "../accessibility/texts";

/** A screen reader is told of the wait only when it is long enough to wonder about. */
const SLOW_MS = 2500;

interface SentMove {
  room: string;
  decision: number;
  move: Move;
}

/**
 * The move that awaits an answer, stored so that it is sent again after a reload. The decision's
 * number lets it count only once.
 */
const unanswered = storedSignal<SentMove | null>("move", null, "sessionStorage");

/** Returns `move`, which sends a move, and `sent`: the move that the board shows as unconfirmed. */
export function useMove(room: RoomView) {
  const { id, turn, pending } = room;
  const { refusals } = boardOf(room);
  const decision = turn?.decision;
  const [latest, setLatest] = useState<SentMove | null>(null);
  const move = useCallback(
    (move: Move) => {
      if (decision === undefined) return;
      const attempt = { room: id, decision, move };
      setLatest(attempt);
      unanswered.value = attempt;
      send(id, { type: "play", decision, move })
        .catch((error) => {
          setLatest((current) => (current === attempt ? null : current));
          // A stale move lost to the same player's other tab; the board already shows that one.
          if (!(error instanceof Refused && error.code === "stale")) showRefusal(error, refusals);
        })
        .finally(() => {
          if (unanswered.peek() === attempt) unanswered.value = null;
        });
    },
    [id, decision, refusals],
  );
  useLayoutEffect(() => {
    const leftOver = unanswered.peek();
    if (leftOver?.room === id && leftOver.decision === decision && !pending) move(leftOver.move);
  }, [id]);
  const sent = latest && latest.decision === decision ? latest.move : null;
  useTimeout(SLOW_MS, `${decision} ${sent !== null}`, () => sent && !pending && say(spoken.slow));
  return { sent, move };
}
