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
  const closed = useFriendlyClosed();
  const asked = seat !== null && room.seats[seat]?.wants_rematch;
  // Two of a larger table are enough for a rematch. The others choose whether to follow.
  useOnIncrease(room.rematch ? 1 : 0, () => asked && navigate(`/r/${room.rematch}`, true));
  const asker = room.seats.find(({ wants_rematch, bot }) => wants_rematch && !bot);
  if (room.rematch) {
    return (
      <a class="button primary" href={`/r/${room.rematch}`}>
        {seat === null ? t.watchRematch : asked ? t.rematch : t.joinRematch}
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
  const others = [...room.seats.keys()].filter((other) => other !== seat);
  const possible = seat !== null && room.outcome !== null;
  const left = possible && others.every((other) => online[other] === false);
  const whoLeft =
    others.length > 1 ? t.allLeft : t.opponentLeft(room.seats[seat ? 0 : 1]?.name ?? "");
  return (
    <div class="row">
      {left && <strong>{whoLeft}</strong>}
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
