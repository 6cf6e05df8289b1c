import type { ComponentChildren } from "preact";
import { minutesAndSeconds, useSecondsLeft } from "../../net/clock";
import type { RoomView } from "../../net/wire";
import { useCommand } from "../../ui/commands/useCommand";
import { Button } from "../../ui/controls/Button";
import { t as words } from "../texts";
import { whyPaused } from "./EdgeNotice";
import { t } from "./texts";

/** What lies over the board until everybody is ready. */
export function Waiting({ room, children }: { room: RoomView; children: ComponentChildren }) {
  const seconds = useSecondsLeft(room.origin && room.deadline);
  return (
    <div class="curtain">
      <div class="card stack">
        {children}
        <h2 tabIndex={-1}>{whyPaused(room) ?? t.tapNames}</h2>
        {room.overdue && <p class="notice">{words.overdue}</p>}
        {seconds !== null && (
          <p class="muted">
            {words.timeToGetReady} <strong role="timer">{minutesAndSeconds(seconds)}</strong>
          </p>
        )}
      </div>
    </div>
  );
}

/** Starts the clocks again, after the device was away or the game has come from another. */
export function CarryOn({ room }: { room: RoomView }) {
  const [run, busy] = useCommand(room.id);
  return (
    <div class="curtain carry-on">
      <Button look="primary" disabled={busy} onClick={() => run({ type: "carry_on" })}>
        <span class="far-copy" aria-hidden="true">
          {t.carryOn}
        </span>
        {t.carryOn}
      </Button>
    </div>
  );
}
