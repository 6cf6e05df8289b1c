import { useState } from "preact/hooks";
import type { Room, RoomYou, Seat } from "../net/protocol";
import { Confirm } from "../ui/Dialog";
import { Button } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { LineForm } from "../ui/LineForm";
import { useGrowth } from "../ui/motion";
import { play } from "../ui/sound";
import { useCommand } from "../ui/toasts";
import { judging as t } from "./texts";

interface Props {
  room: Room;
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

/** One player's private exchange with the judge, from either end. */
export function Exchange({ room, you, seat }: Props & { seat: Seat }) {
  const [run] = useCommand(room.id);
  const asJudge = seat !== you.seat;
  const messages = you.messages.filter((message) => message.seat === seat);
  const name = room.seats[seat]?.name ?? "";
  useGrowth(messages.filter(({ from_judge }) => from_judge !== asJudge).length, () => play("roll"));
  const calling = room.seats[seat]?.calling;
  const open = messages.length > 0 || calling || (asJudge && room.pause);
  // The list is there beforehand: a live region that arrives with its first words is not read.
  return (
    <section class={open ? "exchange stack" : "unseen"}>
      <ol aria-live="polite">
        {[...messages.entries()].map(([number, { from_judge, text }]) => (
          <li key={number} class={from_judge === asJudge ? "own" : ""}>
            <small>{from_judge ? t.judge : name}</small> {text}
          </li>
        ))}
      </ol>
      {open && room.phase === "playing" && (
        <LineForm
          label={asJudge ? t.writeTo(name) : t.writeToJudge}
          action={t.send}
          maxLength={200}
          onSubmit={(text) => run({ type: "say", text, to: asJudge ? seat : null })}
        />
      )}
    </section>
  );
}

export function Paused({ room, you }: Props) {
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
