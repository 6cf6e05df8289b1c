import { useState } from "preact/hooks";
import { GameCheckButton } from "../../check/game/GameCheckButton";
import { boardOf } from "../../games";
import { RulesButton } from "../../games/Rules";
import type { CupView, RoomView, RoomYou } from "../../net/wire";
import { useCommand } from "../../ui/commands/useCommand";
import { Button } from "../../ui/controls/Button";
import { Confirm } from "../../ui/controls/Dialog";
import { Icon } from "../../ui/Icon";
import { CallJudge } from "../judging/CallJudge";
import { isForMany, placeOf } from "../seats/places";
import { t } from "../texts";

export function Actions({ room, you, cup }: { room: RoomView; you: RoomYou; cup?: CupView }) {
  const { seat } = you;
  const [run, busy] = useCommand(room.id);
  const [resigning, setResigning] = useState(false);
  const playing = room.phase === "playing" && seat !== null && !placeOf(room, seat);
  const many = isForMany(room);
  const resign = many ? t.leave : t.resign;
  return (
    <div class="row actions">
      <RulesButton rules={room.rules} cup={cup} />
      {seat === null && room.phase === "playing" && room.history.length > 0 && (
        <a class="button small" href={`/replay/${room.id}?step=${room.history.length - 1}`}>
          <Icon name="rewind" /> {t.stepBack}
        </a>
      )}
      {playing && room.can_tie && (
        <Button
          look="small"
          disabled={busy || room.offer !== null || room.pause !== null}
          onClick={() => run({ type: "offer_tie" })}
        >
          <span aria-hidden="true">½</span> {room.offer === seat ? t.tieOffered : t.offerTie}
        </Button>
      )}
      {playing && (
        <Button look="small" onClick={() => setResigning(true)}>
          <Icon name="flag" /> {resign}
        </Button>
      )}
      <CallJudge room={room} you={you} />
      <GameCheckButton room={room} chance={room.chance} rolls={boardOf(room).rolls?.(room) ?? []} />
      {playing && resigning && (
        <Confirm
          title={many ? t.leaveTitle : t.resignTitle}
          action={resign}
          disabled={busy}
          onConfirm={() => run({ type: "resign" })}
          onClose={() => setResigning(false)}
        >
          <p>{many ? t.leaveWarning : t.resignWarning}</p>
        </Confirm>
      )}
    </div>
  );
}
