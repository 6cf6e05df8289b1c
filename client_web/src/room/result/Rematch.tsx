import type { RoomView, Seat } from "../../net/wire";
import { navigate } from "../../router";
import { useCommand } from "../../ui/commands/useCommand";
import { Button } from "../../ui/controls/Button";
import { useOnIncrease } from "../../ui/hooks/useOnIncrease";
import { t } from "../texts";

/** What follows a friendly game: a rematch, or a new game. */
export function Rematch({ room, seat }: { room: RoomView; seat: Seat | null }) {
  const [run, busy] = useCommand(room.id);
  useOnIncrease(room.rematch ? 1 : 0, () => seat !== null && navigate(`/r/${room.rematch}`, true));
  const asked = seat !== null && room.seats[seat]?.wants_rematch;
  const asker = room.seats.find((sitter) => sitter.wants_rematch);
  if (room.rematch) {
    return (
      <a class="button primary" href={`/r/${room.rematch}`}>
        {seat === null ? t.watchRematch : t.rematch}
      </a>
    );
  }
  return (
    <div class="row">
      {seat !== null && asker && !asked && <strong>{t.wantsRematch(asker.name)}</strong>}
      {seat !== null && room.outcome && (
        <Button look="primary" disabled={busy || asked} onClick={() => run({ type: "rematch" })}>
          {asked ? t.rematchAsked : t.rematch}
        </Button>
      )}
      <a class="button" href={`/play/${room.rules.game}`}>
        {t.newGame}
      </a>
    </div>
  );
}
