import type { ComponentChildren } from "preact";
import { minutesAndSeconds, useSecondsLeft } from "../../net/clock";
import { shareableUrl } from "../../net/links";
import type { RoomView, Seat } from "../../net/wire";
import { useCommand } from "../../ui/commands/useCommand";
import { Button } from "../../ui/controls/Button";
import { lazy } from "../../ui/page/lazy";
import { Share } from "../../ui/share/Share";
import { isForMany } from "../seats/places";
import { t } from "../texts";
import { JoinForm } from "./JoinForm";
import { ReadyForm } from "./ReadyForm";

const COUNTDOWN_FROM_SECONDS = 3600;

const Gathering = lazy(async () => (await import("./Gathering")).Gathering);

/** All that comes before the first move, laid over the board. */
export function WaitingOverlay(props: {
  room: RoomView;
  seat: Seat | null;
  children?: ComponentChildren;
}) {
  const { room, seat } = props;
  const [run] = useCommand(room.id);
  const seconds = useSecondsLeft(room.deadline);
  const alone = room.seats.length < 2;
  const many = isForMany(room);
  const onlyLeaves = many && !room.waits && seat !== room.host;
  const notReady = room.seats.filter(({ ready }) => !ready).map(({ name }) => name);
  return (
    <div class="curtain">
      <div class="card stack">
        {many ? (
          <Gathering room={room} seat={seat} />
        ) : alone && seat === null ? (
          <JoinForm room={room} />
        ) : alone ? (
          <>
            <h2 tabIndex={-1}>{t.invite}</h2>
            <Share link={shareableUrl(`/r/${room.id}`)} />
          </>
        ) : seat !== null && !room.seats[seat]?.ready ? (
          <ReadyForm room={room} seat={seat} />
        ) : (
          <h2 tabIndex={-1}>{t.waitingFor(notReady.join(", "))}</h2>
        )}
        {props.children}
        {room.overdue && <p class="notice">{t.overdue}</p>}
        {seconds !== null && seconds <= COUNTDOWN_FROM_SECONDS && (
          <p class="muted">
            {t.timeToGetReady} <strong role="timer">{minutesAndSeconds(seconds)}</strong>
          </p>
        )}
        {seat !== null && !room.origin && (
          <Button look="plain" onClick={() => run({ type: "abandon" })}>
            {onlyLeaves ? t.leave : t.abandon}
          </Button>
        )}
      </div>
    </div>
  );
}
