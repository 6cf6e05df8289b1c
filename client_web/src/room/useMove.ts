import { useCallback, useState } from "preact/hooks";
import { boardOf } from "../games";
import type { Command, Room } from "../net/protocol";
import { Refused, send } from "../net/requests";
import { useAfter } from "../ui/timing";
import { showRefusal } from "../ui/toasts";
import { say } from "./speech";
import { spoken } from "./texts";

/** A screen reader is told of the wait only when it is long enough to wonder about. */
const SLOW_MS = 2500;

/** A move is shown at once, and marked until the server has confirmed it. */
export function useMove(room: Room) {
  const { id, turn, pending } = room;
  const { refusals } = boardOf(room);
  const decision = turn?.decision;
  const [latest, setLatest] = useState<{ decision?: number; move: Command } | null>(null);
  const move = useCallback(
    (move: Command) => {
      setLatest({ decision, move });
      send(id, { type: "play", decision, move }).catch((error) => {
        setLatest((current) => (current?.move === move ? null : current));
        // A stale move lost to the same player's other tab; the board already shows that one.
        if (!(error instanceof Refused && error.code === "stale")) showRefusal(error, refusals);
      });
    },
    [id, decision, refusals],
  );
  const sent = latest && latest.decision === decision ? latest.move : null;
  useAfter(SLOW_MS, `${decision} ${sent !== null}`, () => sent && !pending && say(spoken.slow));
  return { sent, move };
}
