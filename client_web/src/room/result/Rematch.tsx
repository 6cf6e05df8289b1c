import { useFriendlyClosed } from "../../net/friendlyGames";
import { refusals } from "../../net/refusals";
import type { RoomView, Seat } from "../../net/wire";
import { navigate } from "../../router";
import { useCommand } from "../../ui/commands/useCommand";
import { Button } from "../../ui/controls/Button";
import { useOnIncrease } from "../../ui/hooks/useOnIncrease";
import { t } from "../texts";

interface Props {
  room: RoomView;
  seat: Seat | null;
  online: boolean[];
}

/** What follows a friendly game: a rematch, or a new game. */
export function Rematch({ room, seat, online }: Props) {
  const [run, busy] = useCommand(room.id);
  useOnIncrease(room.rematch ? 1 : 0, () => seat !== null && navigate(`/r/${room.rematch}`, true));
  const closed = useFriendlyClosed();
  const asked = seat !== null && room.seats[seat]?.wants_rematch;
  const asker = room.seats.find((sitter) => sitter.wants_rematch);
  if (room.rematch) {
    return (
      <a class="button primary" href={`/r/${room.rematch}`}>
        {seat === null ? t.watchRematch : t.rematch}
      </a>
    );
  }
  if (closed) {
    return (
      <div class="row">
        <span>{refusals.friendly_closed}</span>
        <a class="button primary" href="/">
          {t.home}
        </a>
      </div>
    );
  }
  const other = seat ? 0 : 1;
  const possible = seat !== null && room.outcome !== null;
  const left = possible && online[other] === false;
  return (
    <div class="row">
      {left && <strong>{t.opponentLeft(room.seats[other]?.name ?? "")}</strong>}
      {possible && !left && asker && !asked && <strong>{t.wantsRematch(asker.name)}</strong>}
      {possible && !left && (
        <Button look="primary" disabled={busy || asked} onClick={() => run({ type: "rematch" })}>
          {asked ? t.rematchAsked : t.rematch}
        </Button>
      )}
      <a class={left ? "button primary" : "button"} href={`/play/${room.rules.game}`}>
        {t.newGame}
      </a>
    </div>
  );
}
