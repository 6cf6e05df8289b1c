import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { status } from "../../net/connection";
import type { RoomView, RoomYou } from "../../net/wire";
import { useCommand } from "../../ui/commands/useCommand";
import { Button } from "../../ui/controls/Button";
import { useSaid } from "../../ui/messages/speech";
import { judging } from "../judging/texts";
import { clearNews, newsOf } from "./news";
import { t } from "./texts";

interface Props {
  room: RoomView;
  you: RoomYou;
  /** The table whose device holds this viewer's seat. */
  table?: number;
}

/** The most urgent thing that a player must be told, in view and clear of the prompt. */
export function Notices({ room, you, table }: Props) {
  const { seat } = you;
  const [run, busy] = useCommand(room.id);
  const [read, setRead] = useState(0);
  const fromJudge = you.messages.filter((each) => each.from_judge && each.seat === seat);
  const unread = room.phase === "playing" ? fromJudge.slice(read).at(-1) : undefined;
  const news = newsOf(room.id);
  const unseated = table ? t.atTable(table) : you.unseated && t.unseated;
  const waitedFor = room.waits && room.turn && seat !== null && status.value === "offline";
  useSaid(unseated);

  if (unseated) return <Notice key="unseated" lines={[unseated]} />;
  if (waitedFor) return <Notice key="waited" lines={[t.botWaits]} />;
  if (unread) {
    return (
      <Notice key="judge" lines={[`${judging.judge}: ${unread.text}`]}>
        <Button onClick={() => setRead(fromJudge.length)}>{t.ok}</Button>
      </Notice>
    );
  }
  if (seat === null || room.offer === null || room.offer === seat) {
    return news.length ? (
      <Notice key="news" lines={news}>
        <Button onClick={clearNews}>{t.ok}</Button>
      </Notice>
    ) : null;
  }
  const answer = (accept: boolean) => () => run({ type: "answer_tie", accept });
  return (
    <Notice key="offer" alert lines={[...news, t.offers(room.seats[room.offer]?.name ?? "")]}>
      <Button look="small" disabled={busy} onClick={answer(true)}>
        {t.accept}
      </Button>
      <Button look="small" disabled={busy} onClick={answer(false)}>
        {t.decline}
      </Button>
    </Notice>
  );
}

function Notice(props: { lines: string[]; alert?: boolean; children?: ComponentChildren }) {
  return (
    <div class="notice room-notice" role={props.alert ? "alert" : undefined}>
      <div>
        {props.lines.map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>
      {props.children}
    </div>
  );
}
