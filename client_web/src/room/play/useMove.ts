import { useCallback, useLayoutEffect, useState } from "preact/hooks";
import { boardOf } from "../../games";
import { lastRestore } from "../../net/connection";
import { commandId, type Failure, Refused, send } from "../../net/requests";
import type { Move, RoomView } from "../../net/wire";
import { storedSignal } from "../../storage";
import { useTimeout } from "../../ui/hooks/useTimeout";
import { say } from "../../ui/messages/speech";
import { showRefusal } from "../../ui/messages/toasts";
import { spoken } from "../accessibility/texts";
import { clearNews, tell } from "../notices/news";
import { t } from "../notices/texts";

/** A screen reader is told of the wait only when it is long enough to wonder about. */
const SLOW_MS = 2500;
/** The refusals of a move that the game has gone on without. */
const OVERTAKEN: Failure[] = ["stale", "too_late", "not_playing", "paused"];

interface SentMove {
  room: string;
  decision: number;
  move: Move;
  /** Its command's id. Release 0.1 stored none. */
  id?: string;
}

/**
 * The move that awaits an answer, stored so that it is sent again after a reload. The answer then
 * says whether it has counted.
 */
const unanswered = storedSignal<SentMove | null>("move", null, "sessionStorage");

if (lastRestore.peek().untold) unanswered.value = null;

/** Returns `move`, which sends a move, and `sent`: the move that the board shows as unconfirmed. */
export function useMove(room: RoomView) {
  const { id, turn, pending } = room;
  const { refusals } = boardOf(room);
  const decision = turn?.decision;
  const [latest, setLatest] = useState<SentMove | null>(null);
  const submit = useCallback(
    (attempt: SentMove) => {
      setLatest(attempt);
      unanswered.value = attempt;
      send(id, { type: "play", decision: attempt.decision, move: attempt.move }, attempt.id)
        .catch((error) => {
          setLatest((current) => (current === attempt ? null : current));
          if (error instanceof Refused && OVERTAKEN.includes(error.code))
            tell(id, error.code === "paused" ? t.moveInPause : t.moveLost);
          else showRefusal(error, refusals);
        })
        .finally(() => {
          if (unanswered.peek() === attempt) unanswered.value = null;
        });
    },
    [id, refusals],
  );
  const move = useCallback(
    (move: Move) => {
      if (decision === undefined) return;
      clearNews();
      submit({ room: id, decision, move, id: commandId() });
    },
    [id, decision, submit],
  );
  useLayoutEffect(() => {
    const leftOver = unanswered.peek();
    if (leftOver?.room !== id) return;
    if (leftOver.id || (leftOver.decision === decision && !pending)) submit(leftOver);
  }, [id]);
  const sent = latest && latest.decision === decision ? latest.move : null;
  useTimeout(SLOW_MS, `${decision} ${sent !== null}`, () => sent && !pending && say(spoken.slow));
  return { sent, move };
}
