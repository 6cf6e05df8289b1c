import { useState } from "preact/hooks";
import type { RoomView, RoomYou } from "../../net/wire";
import { useCommand } from "../../ui/commands/useCommand";
import { Button } from "../../ui/controls/Button";
import { Confirm } from "../../ui/controls/Dialog";
import { Icon } from "../../ui/Icon";
import { judging as t } from "./texts";

interface Props {
  room: RoomView;
  you: RoomYou;
}

export function CallJudge({ room, you }: Props) {
  const [run, busy] = useCommand(room.id);
  const [asking, setAsking] = useState(false);
  if (room.phase !== "playing" || !you.calls_left || room.seats[you.seat ?? -1]?.calling)
    return null;
  return (
    <>
      <Button look="small" onClick={() => setAsking(true)}>
        <Icon name="megaphone" /> {t.call}
      </Button>
      {asking && (
        <Confirm
          title={t.call}
          action={t.call}
          disabled={busy}
          onConfirm={() => run({ type: "call_judge" })}
          onClose={() => setAsking(false)}
        >
          <p>{t.callHint(you.calls_left)}</p>
        </Confirm>
      )}
    </>
  );
}
