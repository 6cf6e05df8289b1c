import { useEffect, useRef } from "preact/hooks";
import { useSecondsLeft } from "../../../net/clock";
import { play } from "../../../ui/browser/sound";
import { primeVoice, speak } from "../../../ui/browser/voice";
import type { RoomOf } from "../../game";
import { duration } from "../texts";
import { t } from "./texts";

/** How long before the time to finish a turn runs out the player is warned. */
const FINISH_WARNING_MS = 15_000;

interface Props {
  room: RoomOf<"jenga">;
  mine: boolean;
}

/** The seconds left to choose, or else to finish, once the warning has been given. */
function useWarning({ position, deadline, turn }: RoomOf<"jenga">): number | null {
  const running = useSecondsLeft(turn && deadline);
  const warned = useRef<{ stage: string; left: number } | null>(null);
  const limit = (position.warning_ms ?? FINISH_WARNING_MS) / 1000;
  const stage = `${position.turns} ${position.warning_ms}`;
  if (warned.current?.stage !== stage) warned.current = null;
  if (running !== null) {
    // The time added for watching a stroke must not lift a warning, but time from the judge does.
    const within = running <= limit + (warned.current ? Math.ceil(position.free_ms / 1000) : 0);
    const left = Math.min(running, warned.current?.left ?? limit);
    warned.current = within ? { stage, left } : null;
  }
  return turn && (warned.current?.left ?? null);
}

/** Explains the clock when a block is chosen, and warns before either limit runs out. */
export function TimeWarning({ room, mine }: Props) {
  const left = useWarning(room);
  useEffect(() => {
    if (mine) primeVoice();
  }, [mine]);
  const { choose_seconds, finish_seconds } = room.rules;
  const choosing = room.position.warning_ms !== null;
  if (left !== null) return <Countdown key={choosing} {...{ room, mine, left, choosing }} />;
  if (!mine || choosing || !choose_seconds || !finish_seconds) return null;
  return (
    <p class="jenga-note" role="status">
      {t.timeToFinish(duration(finish_seconds))}
    </p>
  );
}

/** The warning's countdown. Only the player on turn hears it: a hall may hold twenty phones. */
function Countdown({ room, mine, left, choosing }: Props & { left: number; choosing: boolean }) {
  const allowed = useRef(left).current;
  useEffect(() => {
    if (!mine) return;
    play("call");
    speak(choosing ? t.warning(allowed) : t.finishWarning(allowed));
    navigator.vibrate?.([200, 100, 200]);
  }, [mine, allowed, choosing]);
  const { advice } = room.position;
  const untilChosen = advice === "touch_another" ? t.hurryAnother : t.hurry;
  const todo = advice === "place" ? t.hurryLay : choosing ? untilChosen : t.hurryFinish;
  return (
    <p class="jenga-note warning">
      <b role="timer">{left}</b>
      <span role="alert">
        {mine ? todo : t.warned(room.seats[room.turn?.seat ?? 0]?.name ?? "")}
      </span>
    </p>
  );
}
