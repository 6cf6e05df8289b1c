import { useEffect, useRef } from "preact/hooks";
import { boardOf } from "../../games";
import type { RoomView, RoomYou } from "../../net/wire";
import { navigate } from "../../router";
import { useAutoOpen } from "../../tournament/calls/useAutoOpen";
import { prefersReducedMotion } from "../../ui/browser/motion";
import { Button } from "../../ui/controls/Button";
import { Icon } from "../../ui/Icon";
import { announce, openDialogs, toast } from "../../ui/messages/toasts";
import { lazy } from "../../ui/page/lazy";
import { judging } from "../judging/texts";
import { t } from "../texts";
import { Order } from "./Order";
import { Rematch } from "./Rematch";
import { resultWords } from "./resultWords";

/** Time to take in a result before the next board. */
const AUTO_OPEN_MS = 6000;

const AskAgain = lazy(
  async () => (await import("../../tournament/playing_on/PlayOn")).AskAgain,
  null,
);

interface Props {
  room: RoomView;
  you: RoomYou;
  online: boolean[];
  /** The page of this viewer's next match, if they have been called to one. */
  calledTo: string | null;
  /** What comes next for this player in the cup. */
  nextStepText: string;
  /** Whether an extra game is the likeliest thing for this player to want. */
  playsOn: boolean;
}

export function Result({ room, you, online, calledTo, nextStepText, playsOn }: Props) {
  const { seat } = you;
  const [headline, detail] = resultWords(room, seat);
  const { origin } = room;
  const reviewed = boardOf(room).loadReview && !boardOf(room).whyNoReview?.(room);
  const cancelled = room.phase === "cancelled";

  useEffect(() => {
    // A reseed or a ruling took this board away: the tournament's page says what follows.
    if (seat === null || !origin || !cancelled) return;
    if (origin.match === null) toast(t.gaveWay);
    navigate(`/t/${origin.tournament}`, true);
  }, [seat, origin, cancelled]);
  const stay = useAutoOpen(seat === null || cancelled ? null : calledTo, AUTO_OPEN_MS);

  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // Scrolls the result into view: on a small screen its buttons would be below the edge.
    const behavior = prefersReducedMotion() ? "auto" : "smooth";
    box.current?.scrollIntoView({ block: "nearest", behavior });
  }, [calledTo, nextStepText]);
  useEffect(() => {
    if (openDialogs.peek().length) announce(headline);
  }, [headline]);

  return (
    <div
      ref={box}
      class={`prompt result ${seat !== null && room.outcome?.winner === seat ? "mine" : ""}`}
    >
      <p>
        <strong>{headline}</strong>
        {/* A screen reader would run the two into one sentence. */}
        {!headline.endsWith("!") && <span class="unseen">.</span>} <span>{detail}</span>{" "}
        {/* The call may be to another cup, and would read as this cup's next match. */}
        {nextStepText && !calledTo && <span class="outlook">{nextStepText}</span>}
        {stay && <span> {t.opensSoon}</span>}
      </p>
      <Order room={room} own={seat} />
      {calledTo ? (
        <a class="button primary" href={calledTo}>
          {t.nextGame}
        </a>
      ) : origin && you.judge && seat === null ? (
        <a class="button primary" href={`/admin/${origin.tournament}`}>
          {judging.toConsole}
        </a>
      ) : origin ? (
        <>
          {playsOn && <AskAgain tournament={origin.tournament} />}
          <a class={`button ${playsOn ? "" : "primary"}`} href={`/t/${origin.tournament}`}>
            {t.toTournament}
          </a>
        </>
      ) : (
        <Rematch room={room} seat={seat} online={online} />
      )}
      {stay && <Button onClick={stay}>{t.stay}</Button>}
      {room.history.length > 0 && (
        <a class="button to-replay" href={`/replay/${room.id}`}>
          <Icon name="rewind" /> {reviewed ? t.replayAndReview : t.replay}
        </a>
      )}
    </div>
  );
}
