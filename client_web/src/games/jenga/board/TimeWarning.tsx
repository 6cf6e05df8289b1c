import { useEffect, useRef } from "preact/hooks";
import { useSecondsLeft } from "../../../net/clock";
import { play } from "../../../ui/browser/sound";
import { primeVoice, speak } from "../../../ui/browser/voice";
import type { RoomOf } from "../../game";
import { t } from "./texts";

/** The seconds left to choose, once the warning has been given. */
function useWarning({ position, deadline, turn }: RoomOf<"jenga">): number | null {
  const running = useSecondsLeft(turn && deadline);
  const warned = useRef<{ turn: number; left: number } | null>(null);
  const limit = (position.warning_ms ?? Number.NaN) / 1000;
  if (position.warning_ms === null || warned.current?.turn !== position.turns) {
    warned.current = null;
  }
  if (running !== null) {
    // The time added for watching a stroke must not lift a warning, but time from the judge does.
    const within = running <= limit + (warned.current ? Math.ceil(position.free_ms / 1000) : 0);
    const left = Math.min(running, warned.current?.left ?? limit);
    warned.current = within ? { turn: position.turns, left } : null;
  }
  return turn && (warned.current?.left ?? null);
}

export function TimeWarning({ room, mine }: { room: RoomOf<"jenga">; mine: boolean }) {
  const left = useWarning(room);
  useEffect(() => {
    if (mine) primeVoice();
  }, [mine]);
  return left === null ? null : <Countdown room={room} mine={mine} left={left} />;
}

/** The warning's countdown. Only the player on turn hears it: a hall may hold twenty phones. */
function Countdown({ room, mine, left }: { room: RoomOf<"jenga">; mine: boolean; left: number }) {
  const allowed = useRef(left).current;
  useEffect(() => {
    if (!mine) return;
    play("call");
    speak(t.warning(allowed));
    navigator.vibrate?.([200, 100, 200]);
  }, [mine, allowed]);
  return (
    <p class="jenga-note warning">
      <b role="timer">{left}</b>
      <span role="alert">
        {mine ? t.hurry : t.warned(room.seats[room.turn?.seat ?? 0]?.name ?? "")}
      </span>
    </p>
  );
}
