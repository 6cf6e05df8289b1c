import type { RoomView, RoomYou, Seat } from "../../net/wire";
import { useCommand } from "../../ui/commands/useCommand";
import { Button } from "../../ui/controls/Button";
import { Icon } from "../../ui/Icon";
import { judging } from "../judging/texts";
import { isForMany, placeOf } from "../seats/places";
import { t as words } from "../texts";
import { AskingButton } from "./AskingButton";
import { t } from "./texts";

/** One player's own buttons. Each question names them, as anybody can reach these. */
export function SeatButtons({ room, you, seat }: { room: RoomView; you: RoomYou; seat: Seat }) {
  const [run, busy] = useCommand(room.id);
  const sitter = room.seats[seat];
  if (!sitter || room.phase !== "playing" || placeOf(room, seat)) return null;
  const many = isForMany(room);
  return (
    <div class="seat-buttons">
      {room.can_tie && (
        <Button
          look="small"
          disabled={busy || room.offer !== null || room.pause !== null}
          onClick={() => run({ type: "offer_tie", seat })}
        >
          <span aria-hidden="true">½</span>{" "}
          <span class="label">{room.offer === seat ? words.tieOffered : words.offerTie}</span>
        </Button>
      )}
      <AskingButton
        stream={room.id}
        command={{ type: "resign", seat }}
        action={many ? words.leave : words.resign}
        question={(many ? t.leaves : t.resigns)(sitter.name)}
        hint={many ? words.leaveWarning : words.resignWarning}
      >
        <Icon name="flag" />
      </AskingButton>
      {you.calls_left > 0 && (
        <AskingButton
          stream={room.id}
          command={{ type: "call_judge", seat }}
          action={judging.call}
          question={t.calls(sitter.name)}
          hint={t.callHint}
          disabled={sitter.calling}
        >
          <Icon name="megaphone" />
        </AskingButton>
      )}
    </div>
  );
}
