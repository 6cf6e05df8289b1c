import type { RoomView, RoomYou, Seat } from "../../net/wire";
import { play } from "../../ui/browser/sound";
import { useCommand } from "../../ui/commands/useCommand";
import { LineForm } from "../../ui/controls/LineForm";
import { useOnIncrease } from "../../ui/hooks/useOnIncrease";
import { judging as t } from "./texts";

interface Props {
  room: RoomView;
  you: RoomYou;
}

/** One player's private chat with the judge, from either end. */
export function JudgeChat({ room, you, seat }: Props & { seat: Seat }) {
  const [run] = useCommand(room.id);
  const asJudge = seat !== you.seat;
  const messages = you.messages.filter((message) => message.seat === seat);
  const name = room.seats[seat]?.name ?? "";
  useOnIncrease(messages.filter(({ from_judge }) => from_judge !== asJudge).length, () =>
    play("roll"),
  );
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
          label={asJudge ? (room.shared ? t.writeOnScreen : t.writeTo)(name) : t.writeToJudge}
          action={t.send}
          maxLength={200}
          onSubmit={(text) => run({ type: "say", text, to: asJudge ? seat : null })}
        />
      )}
    </section>
  );
}
