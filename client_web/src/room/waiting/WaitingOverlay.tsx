import type { ComponentChildren } from "preact";
import { gameNamed } from "../../games";
import { minutesAndSeconds, useSecondsLeft } from "../../net/clock";
import { ownName } from "../../net/identity";
import { shareableUrl } from "../../net/links";
import type { RoomView, Seat } from "../../net/wire";
import { useCommand } from "../../ui/commands/useCommand";
import { Button } from "../../ui/controls/Button";
import { NameField } from "../../ui/controls/fields";
import { Share } from "../../ui/share/Share";
import { t } from "../texts";
import { ReadyForm } from "./ReadyForm";

const COUNTDOWN_FROM_SECONDS = 3600;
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
  const notReady = room.seats.filter(({ ready }) => !ready).map(({ name }) => name);
  return (
    <div class="curtain">
      <div class="card stack">
        {alone && seat === null ? (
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
            {t.abandon}
          </Button>
        )}
      </div>
    </div>
  );
}

function JoinForm({ room }: { room: RoomView }) {
  const [run, busy] = useCommand(room.id);
  function submit(event: Event) {
    event.preventDefault();
    void run({ type: "sit", name: ownName.value });
  }
  return (
    <form class="stack" onSubmit={submit}>
      <h2 tabIndex={-1}>{t.invited(room.seats[0]?.name ?? "")}</h2>
      <p class="muted">{gameNamed(room.rules.game).summary(room.rules, "online")}</p>
      <NameField />
      <Button look="primary" submit disabled={busy}>
        {t.sit}
      </Button>
    </form>
  );
}
