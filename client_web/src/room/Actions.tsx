import { useState } from "preact/hooks";
import { boardOf } from "../games";
import { RulesButton } from "../games/Rules";
import type { Cup, Room, RoomYou, Seat } from "../net/protocol";
import { Confirm } from "../ui/Dialog";
import { Button } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { useCommand } from "../ui/toasts";
import { DiceCheck } from "./DiceCheck";
import { CallJudge } from "./Judging";
import { t } from "./texts";

export function Actions({ room, you, cup }: { room: Room; you: RoomYou; cup?: Cup }) {
  const { seat } = you;
  const [run, busy] = useCommand(room.id);
  const [resigning, setResigning] = useState(false);
  const playing = room.phase === "playing" && seat !== null;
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
          <Icon name="flag" /> {t.resign}
        </Button>
      )}
      <CallJudge room={room} you={you} />
      <DiceCheck room={room} chance={room.chance} rolls={boardOf(room).rolls?.(room) ?? []} />
      {playing && resigning && (
        <Confirm
          title={t.resignTitle}
          action={t.resign}
          disabled={busy}
          onConfirm={() => run({ type: "resign" })}
          onClose={() => setResigning(false)}
        >
          <p>{t.resignWarning}</p>
        </Confirm>
      )}
    </div>
  );
}

export function TieOffer({ room, seat }: { room: Room; seat: Seat }) {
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
