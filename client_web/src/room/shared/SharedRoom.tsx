import type { ComponentChild, ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { useRememberGame } from "../../check/seeds/commitments";
import { boardOf } from "../../games";
import { RulesButton } from "../../games/Rules";
import type { CupView, RoomView, RoomYou, Seat } from "../../net/wire";
import { play } from "../../ui/browser/sound";
import { useWakeLock } from "../../ui/browser/wakeLock";
import { Button } from "../../ui/controls/Button";
import { SoundButton } from "../../ui/controls/SoundButton";
import { useFrozen } from "../../ui/hooks/useFrozen";
import { useOnIncrease } from "../../ui/hooks/useOnIncrease";
import { Icon } from "../../ui/Icon";
import { useSaid } from "../../ui/messages/speech";
import { Connection } from "../../ui/page/Connection";
import { Commentary } from "../accessibility/Commentary";
import { PositionInWords } from "../accessibility/PositionInWords";
import { spoken } from "../accessibility/texts";
import { useKeptFocus } from "../accessibility/useKeptFocus";
import { usePlaceNews } from "../notices/usePlaceNews";
import { isOpen } from "../ownGames";
import { useMove } from "../play/useMove";
import { usePacedRoom } from "../play/usePacedRoom";
import { usePlaySounds } from "../play/usePlaySounds";
import { resultWords } from "../result/resultWords";
import { useEndingShown } from "../result/useEndingShown";
import { SeatBar } from "../seats/SeatBar";
import { CarryOn, Waiting } from "./Curtain";
import { EdgeNotice, Notice, whyPaused } from "./EdgeNotice";
import { ReadyButton } from "./ReadyButton";
import { SeatButtons } from "./SeatButtons";
import { isLarge, liesFlat } from "./screen";
import { edgesOf, nearSeat } from "./seating";
import { t } from "./texts";

interface Props {
  latest: RoomView;
  you: RoomYou;
  online?: boolean[];
  cup?: CupView;
  /** The page's heading, and any buttons beside it. */
  head: ComponentChildren;
  banner?: ComponentChildren;
  /** Shown over the board before the game. */
  welcome: ComponentChildren;
  /** The buttons beside the result. */
  afterwards: ComponentChildren;
  /** The result has come into view. */
  onResult?(): void;
}

function resultOf(room: RoomView): [headline: string, detail: string] {
  const [headline, detail] = resultWords(room, null);
  return [headline, room.outcome?.reason === "ruling" ? t.byRuling : detail];
}

/** A game on a device that its players share. Each has an edge, which faces them if it lies flat. */
export function SharedRoom(props: Props) {
  const { latest, you, online = [], cup, head, banner, welcome, afterwards, onResult } = props;
  const { room, ahead } = usePacedRoom(latest);
  const game = boardOf(room);
  const open = isOpen(room);
  // A tournament takes a finished game's seats back from its table.
  const held = useFrozen(you.seats, !isOpen(latest));
  const endingShown = useEndingShown(latest) && !(latest.outcome && ahead);
  const result = !open && endingShown ? resultOf(room) : undefined;
  const narrated = open || result ? room : { ...room, history: room.history.slice(0, -1) };
  const flat = liesFlat.value && held.length > 1;
  const near = nearSeat(room, held);
  const edges = edgesOf(room, near, flat && isLarge.value);
  const mover = room.turn?.seat ?? room.history.at(-1)?.seat ?? near;
  const moversEdge = edges.find(([, seats]) => seats.includes(mover))?.[0];
  const acting = held.includes(mover) ? mover : null;

  useWakeLock(open);
  useRememberGame(room, null);
  usePlaySounds(room, ahead);
  usePlaceNews(room, null);
  useOnIncrease(you.messages.length, () => play("roll"));
  useOnIncrease(Number(Boolean(result)), () => play(room.tied ? "end" : "win"));
  useSaid(result?.join(". ") ?? whyPaused(room));
  useSaid(room.turn !== null && spoken.theirMove(room.seats[mover]?.name ?? ""));
  useEffect(() => result && onResult?.(), [Boolean(result)]);

  function noticeFor(seats: Seat[]): ComponentChild {
    const own = seats.filter((seat) => held.includes(seat));
    if (!own.length) return null;
    if (room.phase === "waiting") {
      return (
        <div class="ready-buttons">
          {own.map((seat) => (
            <ReadyButton key={seat} {...{ room, held, seat }} />
          ))}
        </div>
      );
    }
    if (open) return own.map((seat) => <EdgeNotice key={seat} {...{ room, you, seat }} />);
    const [headline, detail] = result ?? [];
    return (
      headline && (
        <Notice {...{ headline, detail }} quiet={!own.includes(room.outcome?.winner ?? -1)}>
          {afterwards}
        </Notice>
      )
    );
  }

  const switchPosture = () => {
    liesFlat.value = !flat;
  };
  const place = (prompt: ComponentChild) => (
    <div class={`screen-edge movers ${moversEdge}`}>{prompt}</div>
  );
  return (
    <div
      ref={useKeptFocus()}
      class={`shared-room ${room.phase} ${flat ? "flat" : ""} edges-${edges.length} mover-${moversEdge}`}
      data-decision={room.turn?.decision}
    >
      <header class="shared-head">
        {head}
        <Connection gameWaits />
        <RulesButton rules={room.rules} cup={cup} />
        {held.length > 1 && (
          <Button look="plain" aria-label={t.flat} aria-pressed={flat} onClick={switchPosture}>
            <Icon name="flip" />
          </Button>
        )}
        <SoundButton />
      </header>
      {banner}
      {room.phase === "waiting" && <Waiting room={room}>{welcome}</Waiting>}
      {room.pause === "device" && <CarryOn room={room} />}
      <game.PlayArea
        room={room.pause ? { ...room, turn: null } : room}
        {...{ ahead, near }}
        seat={acting}
        shared={{ seats: held, place }}
        {...useMove(room)}
      />
      {edges.map(([edge, seats]) => (
        <div key={edge} class={`screen-edge ${edge} ${seats.length > 1 ? "for-two" : ""}`}>
          <div class="sitters">
            {seats.map((seat) => (
              <div key={seat} class="sitter">
                <SeatBar {...{ room, seat, online }} edge="near" own={false} />
                {held.includes(seat) && <SeatButtons {...{ room, you, seat }} />}
              </div>
            ))}
          </div>
          {noticeFor(seats)}
        </div>
      ))}
      <div class="unseen">
        <Commentary room={narrated} seat={null} online={online}>
          {null}
        </Commentary>
      </div>
      {narrated === room && <PositionInWords room={room} seat={null} />}
    </div>
  );
}
