import { useCallback, useLayoutEffect, useState } from "preact/hooks";
import { boardOf } from "../../games";
import type { Command, Room } from "../../net/protocol";
import { Refused, send } from "../../net/requests";
import { storedSignal } from "../../storage";
import { useTimeout } from "../../ui/hooks/useTimeout";
import { say } from "../../ui/messages/speech";
import { showRefusal } from "../../ui/messages/toasts";
import { spoken } from "../accessibility/texts";

/** A screen reader is told of the wait only when it is long enough to wonder about. */
const SLOW_MS = 2500;

interface Made {
  room: string;
  decision?: number;
  move: Command;
}

/** People reload a page that stalls. The decision's number lets the move count only once. */
const unanswered = storedSignal<Made | null>("move", null, "sessionStorage");

/** A move is shown at once, and marked until the server has confirmed it. */
export function useMove(room: Room) {
  const { id, turn, pending } = room;
  const { refusals } = boardOf(room);
  const decision = turn?.decision;
  const [latest, setLatest] = useState<Made | null>(null);
  const move = useCallback(
    (move: Command) => {
      const made = { room: id, decision, move };
      setLatest(made);
      unanswered.value = made;
      send(id, { type: "play", decision, move })
        .catch((error) => {
          setLatest((current) => (current === made ? null : current));
          // A stale move lost to the same player's other tab; the board already shows that one.
          if (!(error instanceof Refused && error.code === "stale")) showRefusal(error, refusals);
        })
        .finally(() => {
          if (unanswered.peek() === made) unanswered.value = null;
        });
    },
    [id, decision, refusals],
  );
  useLayoutEffect(() => {
    const left = unanswered.peek();
    if (left?.room === id && left.decision === decision && !pending) move(left.move);
  }, [id]);
  const sent = latest && latest.decision === decision ? latest.move : null;
  useTimeout(SLOW_MS, `${decision} ${sent !== null}`, () => sent && !pending && say(spoken.slow));
  return { sent, move };
}
