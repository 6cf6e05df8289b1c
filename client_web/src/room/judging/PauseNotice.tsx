import type { RoomView, RoomYou } from "../../net/wire";
import { useCommand } from "../../ui/commands/useCommand";
import { Button } from "../../ui/controls/Button";
import { judging as t } from "./texts";

interface Props {
  room: RoomView;
  you: RoomYou;
}

export function PauseNotice({ room, you }: Props) {
  const [run] = useCommand(room.id);
  if (!room.pause || room.phase !== "playing") return null;
  const callers = room.seats.filter(({ calling }) => calling).map(({ name }) => name);
  return (
    <div class="prompt mine">
      <p>
        <strong>{t.paused}</strong>{" "}
        <span>
          {room.pause === "call" ? t.calledBy(callers.join(", ")) : t[`${room.pause}Pause`]}
        </span>
      </p>
      {room.seats[you.seat ?? -1]?.calling && (
        <Button look="small" onClick={() => run({ type: "cancel_call" })}>
          {t.cancelCall}
        </Button>
      )}
    </div>
  );
}
