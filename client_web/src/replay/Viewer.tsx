import "../room/room.css";
import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { boardOf } from "../games";
import type { Story } from "../games/game";
import { language } from "../language";
import type { Position, RoomView, Seat } from "../net/wire";
import { PositionInWords } from "../room/accessibility/PositionInWords";
import { Order } from "../room/result/Order";
import { resultWords } from "../room/result/resultWords";
import { useEndingShown } from "../room/result/useEndingShown";
import { Seats } from "../room/seats/Seats";
import { play } from "../ui/browser/sound";
import { Button } from "../ui/controls/Button";
import { useFrozen } from "../ui/hooks/useFrozen";
import { useOnIncrease } from "../ui/hooks/useOnIncrease";
import { Icon } from "../ui/Icon";
import { Controls } from "./playback/Controls";
import { Moves } from "./playback/Moves";
import { usePlayback } from "./playback/usePlayback";
import { ArrowLegend, Arrows } from "./review/Arrows";
import { Chart } from "./review/Chart";
import { Review } from "./review/Review";
import { useShowMark } from "./review/useShowMark";
import { t } from "./texts";

interface Props {
  room: RoomView;
  /** The position before the first play and after each; at least one. */
  positions: Position[];
  /** The review, or a text to show until it comes. */
  story?: Story | string;
  /** The viewer's own seat, which starts at the bottom. */
  own?: Seat | null;
  initialStep?: number;
  onStep?(step: number): void;
  head: ComponentChildren;
  /** What a judge has made of the result, shown at the game's start and end. */
  ruling?: string;
  /** Buttons beside the viewer's own. */
  children?: ComponentChildren;
}

/** The room as it was after that many plays. It is nobody's turn, so no board takes a move. */
function roomAt(room: RoomView, positions: Position[], step: number): RoomView {
  const outcome = step === room.history.length ? room.outcome : null;
  return {
    ...room,
    phase: outcome ? "over" : "playing",
    history: room.history.slice(0, step),
    position: positions[step] ?? room.position,
    outcome,
    turn: null,
    deadline: null,
    clocks: room.seats.map(() => null),
    pending: null,
    pause: null,
  };
}

/** Steps through a game, from the server or from a file. */
export function Viewer({
  room,
  positions,
  story,
  own,
  initialStep = 0,
  onStep,
  head,
  ruling,
  children,
}: Props) {
  const game = boardOf(room);
  const playback = usePlayback({
    steps: room.history.length,
    arrived: positions.length - 1,
    initialStep,
    live: room.phase === "playing",
    settling: (step) => game.settling?.(roomAt(room, positions, step)) ?? 0,
  });
  const step = Math.min(playback.step, positions.length - 1);
  const frame = useMemo(() => roomAt(room, positions, step), [room, positions, step]);
  const lines = useMemo(() => game.log(room), [game, room, language.value]);
  const [flips, flip] = useState(0);
  const near = ((own ?? game.nearSeat(room)) + flips) % Math.max(2, room.seats.length);
  const endingShown = useEndingShown(frame, playback.speed);
  useEffect(() => onStep?.(playback.step), [playback.step, onStep]);
  const played = frame.history.at(-1);
  useOnIncrease(step, (from) => played && step === from + 1 && play(game.sound(played.play)));

  const { marks = [], chances = undefined } = typeof story === "object" ? story : {};
  const coming = marks.find((mark) => mark.step === step);
  const mark = coming ?? marks.find((each) => each.step === step - 1);
  const [caption, showMark] = useShowMark();
  function pickMark(markedStep: number) {
    playback.go(markedStep);
    showMark();
  }
  const count = room.history.length;
  const progress = step ? t.stepOf(step, count) : count ? t.start : t.noPlays;
  const mover = room.seats[played?.seat ?? -1]?.name;
  const line = endingShown ? (lines[step - 1] ?? "") : "";
  const last = mover && line && !line.includes(mover) ? `${mover} · ${line}` : line;
  const result = frame.outcome && endingShown ? resultWords(room, null) : null;

  const next = room.history[step]?.seat ?? room.turn?.seat;
  const turn = next === undefined ? null : { seat: next, decision: step };
  const told = useFrozen({ room: { ...frame, turn }, chance: chances?.[step] }, !endingShown);
  const bar = { ...told, near, own: null, online: [] };
  return (
    <div class={`room replay ${story ? "reviewed" : ""}`} data-step={step}>
      <header class="room-head">{head}</header>
      <Seats {...bar} edge="far" />
      <game.PlayArea
        room={frame}
        seat={null}
        near={near}
        speed={playback.speed}
        sent={null}
        move={() => {}}
      />
      {coming && <Arrows paths={coming.arrows(frame.position, near)} />}
      <Seats {...bar} edge="near" />
      {endingShown && <PositionInWords room={frame} seat={null} />}
      <Controls
        playback={playback}
        marks={marks}
        valueText={[progress, last].filter(Boolean).join(": ")}
      >
        {chances && <Chart room={room} chances={chances} near={near} />}
      </Controls>
      <div
        ref={caption}
        class={`caption ${mark ? "marked" : ""}`}
        aria-live={playback.playing ? "off" : "polite"}
      >
        <p>
          <small>{step < playback.step ? t.fetching : progress}</small>{" "}
          <strong>{result ? result[0] : last}</strong> {result && <span>{result[1]}</span>}
        </p>
        {result && <Order room={room} own={null} />}
        {ruling && !mark && (!step || step === count) && (
          <p>
            <em>{ruling}</em>
          </p>
        )}
        {mark && (
          <p>
            {coming && `${t.coming} – `}
            <em>
              {room.seats[mark.seat]?.name}: {mark.title}.
            </em>{" "}
            {mark.text}
            {coming && <ArrowLegend />}
          </p>
        )}
      </div>
      {story && <Review room={room} story={story} shown={mark} onPick={pickMark} />}
      <div class="row actions">
        {game.flips && (
          <Button look="small" onClick={() => flip(flips + 1)}>
            <Icon name="flip" /> {t.flip}
          </Button>
        )}
        {children}
      </div>
      {count > 0 && <Moves room={room} lines={lines} marks={marks} playback={playback} />}
    </div>
  );
}
