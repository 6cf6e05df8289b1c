import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { RoomView, RoomYou, Seat } from "../../net/wire";
import { useCommand } from "../../ui/commands/useCommand";
import { Button } from "../../ui/controls/Button";
import { useOnIncrease } from "../../ui/hooks/useOnIncrease";
import { useSaid } from "../../ui/messages/speech";
import { judging } from "../judging/texts";
import { clearNews, newsOf } from "../notices/news";
import { t as notices } from "../notices/texts";
import { AskingButton } from "./AskingButton";
import { t } from "./texts";

export function Notice(props: {
  headline: string;
  detail?: string;
  quiet?: boolean;
  children?: ComponentChildren;
}) {
  return (
    <div class={`prompt edge-notice ${props.quiet ? "" : "mine"}`}>
      <p>
        <strong>{props.headline}</strong> <span>{props.detail}</span>
      </p>
      {props.children}
    </div>
  );
}

export function whyPaused({ pause, seats }: RoomView): string | undefined {
  if (pause !== "call") return pause ? judging[`${pause}Pause`] : undefined;
  return judging.calledBy(seats.flatMap(({ calling, name }) => (calling ? name : [])).join(", "));
}

/** The most urgent thing that a player must be told during the game. It covers their prompt. */
export function EdgeNotice({ room, you, seat }: { room: RoomView; you: RoomYou; seat: Seat }) {
  const [run, busy] = useCommand(room.id);
  const [read, setRead] = useState(0);
  const [declinedAt, setDeclinedAt] = useState<number>();
  const { name = "", calling, offers = 0 } = room.seats[seat] ?? {};
  const other = room.seats[1 - seat]?.name ?? "";
  const fromJudge = you.messages.filter((each) => each.from_judge && each.seat === seat);
  const unread = fromJudge[read];
  const offered = room.offer !== null && room.offer !== seat;
  const news = room.turn?.seat === seat ? newsOf(room.id).at(-1) : undefined;
  useOnIncrease(offers - Number(room.offer === seat), () => setDeclinedAt(room.turn?.decision));
  useSaid(unread && `${judging.judge}, ${name}: ${unread.text}`);
  useSaid(offered && notices.offers(other));

  if (unread) {
    return (
      <Notice key="judge" headline={`${judging.judge}:`} detail={unread.text}>
        <Button onClick={() => setRead(read + 1)}>{notices.ok}</Button>
      </Notice>
    );
  }
  if (room.pause) {
    return (
      <Notice key="pause" headline={judging.paused} detail={whyPaused(room)}>
        {calling && (
          <Button look="small" disabled={busy} onClick={() => run({ type: "cancel_call", seat })}>
            {judging.cancelCall}
          </Button>
        )}
      </Notice>
    );
  }
  if (offered) {
    return (
      <Notice key="offer" headline={notices.offers(other)}>
        <AskingButton
          stream={room.id}
          command={{ type: "answer_tie", accept: true, seat }}
          action={notices.accept}
          question={t.agrees(name)}
          hint={t.agreeHint}
        />
        <Button
          look="small"
          disabled={busy}
          onClick={() => run({ type: "answer_tie", accept: false, seat })}
        >
          {notices.decline}
        </Button>
      </Notice>
    );
  }
  if (declinedAt !== undefined && declinedAt === room.turn?.decision) {
    return (
      <Notice key="declined" headline={notices.declined(other)}>
        <Button onClick={() => setDeclinedAt(undefined)}>{notices.ok}</Button>
      </Notice>
    );
  }
  return news ? (
    <Notice key="news" headline={name} detail={news}>
      <Button onClick={clearNews}>{notices.ok}</Button>
    </Notice>
  ) : null;
}
