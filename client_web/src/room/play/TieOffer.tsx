import type { RoomView, Seat } from "../../net/wire";
import { useCommand } from "../../ui/commands/useCommand";
import { Button } from "../../ui/controls/Button";
import { t } from "../texts";

export function TieOffer({ room, seat }: { room: RoomView; seat: Seat }) {
  const [run, busy] = useCommand(room.id);
  if (room.offer === null || room.offer === seat) return null;
  const answer = (accept: boolean) => () => run({ type: "answer_tie", accept });
  return (
    <div class="notice offer row" role="alert">
      <strong>{t.offers(room.seats[room.offer]?.name ?? "")}</strong>
      <Button disabled={busy} onClick={answer(true)}>
        {t.accept}
      </Button>
      <Button disabled={busy} onClick={answer(false)}>
        {t.decline}
      </Button>
    </div>
  );
}
