import { useRef, useState } from "preact/hooks";
import { glide, type Point } from "../../ui/browser/motion";
import { useOnIncrease } from "../../ui/hooks/useOnIncrease";
import type { PlayAreaProps, RoomOf } from "../game";
import { lastPlay } from "../lastPlay";
import { Coordinates, Numbers } from "./Coordinates";
import { Disc } from "./Disc";
import { KeyboardGrid } from "./KeyboardGrid";
import { MissedCaptures } from "./MissedCaptures";
import { CELL, gridOf, type Piece, pathOf, readPieces } from "./squares";
import type { MoveInput } from "./useMoveInput";

const HOP_MS = 240;
const DRAG_THRESHOLD = 25;

export function Board({
  room,
  seat,
  near,
  sent,
  shared,
  input,
}: PlayAreaProps<RoomOf<"checkers">> & { input: MoveInput }) {
  const flipped =
    (near ?? seat ?? room.position.white) !== room.position.white && room.phase !== "waiting";
  const grid = gridOf(room.rules);
  const side = grid.size * CELL;
  const at = (square: string) => grid.centre(square, flipped);
  const pieces = readPieces(room.position.fen);
  const last = lastPlay(room.history, "piece_moved");
  const lastPath = last ? pathOf(last.play.move) : [];
  const [origin, head] = [input.path[0], input.path.at(-1)];
  const jumped = grid.crossed(input.path);

  const frame = useRef<HTMLDivElement>(null);
  const grip = useRef<{ from: Point; wasHeld: boolean } | null>(null);
  const [dragged, setDragged] = useState<Point | null>(null);

  // Pieces that the latest play removed, kept for a moment so that they can fade.
  const shown = useRef({ fen: room.position.fen, pieces, gone: [] as [string, Piece][] });
  if (shown.current.fen !== room.position.fen) {
    const gone = [...shown.current.pieces].filter(([s]) => !pieces.has(s) && s !== lastPath[0]);
    shown.current = { fen: room.position.fen, pieces, gone };
  }

  useOnIncrease(room.history.length, () => {
    const latest = room.history.at(-1);
    if (latest?.play.type !== "piece_moved" || (shared?.seats ?? [seat]).includes(latest.seat))
      return;
    const element = frame.current?.querySelector(`[data-piece="${lastPath.at(-1)}"] .disc`);
    glide(element, lastPath.map(at), HOP_MS * (lastPath.length - 1));
  });

  function pointOf(event: PointerEvent): Point {
    const box = (event.currentTarget as Element).getBoundingClientRect();
    const scale = side / box.width;
    return [(event.clientX - box.left) * scale, (event.clientY - box.top) * scale];
  }

  function press(event: PointerEvent) {
    if (event.button !== 0) return;
    const square = grid.aimedAt(pointOf(event), flipped);
    if (!input.touch(square)) return;
    grip.current = { from: pointOf(event), wasHeld: square === head };
    frame.current?.setPointerCapture(event.pointerId);
  }

  function drag(event: PointerEvent) {
    if (!grip.current) return;
    const [[x, y], [fromX, fromY]] = [pointOf(event), grip.current.from];
    if (dragged || Math.hypot(x - fromX, y - fromY) > DRAG_THRESHOLD) setDragged([x, y]);
  }

  function release(event: PointerEvent) {
    const held = grip.current;
    grip.current = null;
    setDragged(null);
    if (!held || event.type === "pointercancel") return;
    const square = grid.aimedAt(pointOf(event), flipped);
    if (square !== grid.aimedAt(held.from, flipped)) input.touch(square);
    else if (held.wasHeld && input.path.length === 1) input.drop();
  }

  const cell = (square: string, kind: string) => {
    const [x, y] = at(square);
    return <rect key={square} class={kind} x={x - 50} y={y - 50} width={CELL} height={CELL} />;
  };
  const mark = (square: string, kind: string, radius: number) => (
    <circle key={square} class={kind} cx={at(square)[0]} cy={at(square)[1]} r={radius} />
  );
  // The piece being moved is drawn last, so that it passes over the others.
  const inHand = origin ? pieces.get(origin) : undefined;

  return (
    <div
      ref={frame}
      class={`board checkers ${input.active ? "active" : ""}`}
      onPointerDown={press}
      onPointerMove={drag}
      onPointerUp={release}
      onPointerCancel={release}
    >
      <svg viewBox={`0 0 ${side} ${side}`} aria-hidden="true">
        <rect class="light" width={side} height={side} />
        {grid.dark.map((square) => cell(square, "dark"))}
        {[...new Set(sent?.type === "move_piece" ? input.path : lastPath)].map((square) =>
          cell(square, "last"),
        )}
        {!sent && [...new Set(input.path)].map((square) => cell(square, "chosen"))}
        {!grid.numbered && <Coordinates grid={grid} flipped={flipped} />}
        {shown.current.gone.map(([square, piece]) => (
          <g key={room.position.fen + square} class="gone" transform={`translate(${at(square)})`}>
            <Disc {...piece} />
          </g>
        ))}
        {[...pieces]
          .filter(([square]) => square !== origin)
          .sort(([a], [b]) => Number(a === lastPath.at(-1)) - Number(b === lastPath.at(-1)))
          .map(([square, piece]) => (
            <g
              key={square}
              data-piece={square}
              class={
                jumped.includes(square) || (sent?.type === "huff" && sent.square === square)
                  ? "jumped"
                  : ""
              }
              transform={`translate(${at(square)})`}
            >
              <Disc {...piece} />
            </g>
          ))}
        <MissedCaptures room={room} at={at} />
        {input.ringed.map((square) => mark(square, "ring", 45))}
        {input.targets.map((square) => mark(square, "target", 17))}
        {inHand && head && (
          <g
            key={origin}
            class={`held ${dragged ? "dragged" : ""} ${sent ? "unconfirmed" : ""}`}
            transform={`translate(${dragged ?? at(head)})`}
          >
            <Disc {...inHand} />
            {sent && <circle class="awaiting" r="45" />}
          </g>
        )}
        {grid.numbered && <Numbers grid={grid} flipped={flipped} />}
      </svg>
      <KeyboardGrid
        {...{ grid, pieces, flipped, input }}
        playing={seat !== null && room.phase !== "waiting"}
      />
    </div>
  );
}
