import { useRef } from "preact/hooks";
import type { Seat } from "../../net/protocol";
import { glide, translate, useGrowth } from "../../ui/motion";
import type { TableProps } from "../game";
import { MARGIN, range, SIZE, spot, TRACK, turned } from "./layout";
import { Die, PawnShape } from "./pieces";
import { t } from "./texts";
import type { ChinczykRoom, Pawn, Rolled } from "./types";

const STEP_MS = 110;
const RETURN_MS = 500;
const PAWNS: Pawn[] = [0, 1];
const SEATS: Seat[] = [0, 1];
const LOOP = range(1, TRACK).map((progress) => spot(progress, 0, false));

export function paint(room: ChinczykRoom, seat: Seat): string {
  return `paint-${room.seats[seat]?.colour ?? "none"}`;
}

export function Board({ room, seat, near, sent, move }: TableProps<ChinczykRoom>) {
  const { position, history, turn } = room;
  const isFar = (side: Seat) => side !== (near ?? seat ?? 0);
  const active = turn !== null && turn.seat === seat && !sent;
  const svg = useRef<SVGSVGElement>(null);
  // Only a new roll tumbles: not one that was there on arrival, or that a replay went back to.
  const plays = useRef({ shown: history.length, old: history.length });
  if (history.length < plays.current.shown) plays.current.old = history.length;
  plays.current.shown = history.length;

  useGrowth(history.length, (from) => {
    const element = (side: Seat, pawn: Pawn) =>
      svg.current?.querySelector(`[data-pawn="${side}-${pawn}"]`);
    for (const { seat: side, play } of history.slice(from).slice(-2)) {
      if (play.type !== "pawn_moved") continue;
      const steps = range(play.start, play.to).map((n) => spot(n, play.pawn, isFar(side)));
      const walk = STEP_MS * Math.max(3, steps.length);
      glide(element(side, play.pawn), steps, walk);
      if (play.captured === null) continue;
      const hit = spot(play.to, 0, isFar(side));
      const base = spot(0, play.captured, !isFar(side));
      glide(element(side ? 0 : 1, play.captured), [hit, hit, base], 2 * Math.max(walk, RETURN_MS));
    }
  });

  const lastMove = history.filter(({ play }) => play.type === "pawn_moved").at(-1);
  const trail =
    lastMove?.play.type === "pawn_moved"
      ? range(Math.max(1, lastMove.play.start), lastMove.play.to).map((n) =>
          spot(n, 0, isFar(lastMove.seat)),
        )
      : [];

  function dieOf(side: Seat) {
    const index = history.map((p) => p.seat === side && p.play.type === "rolled").lastIndexOf(true);
    const face = (history[index]?.play as Rolled | undefined)?.die ?? 0;
    const rolls = active && side === seat && position.die === null;
    const latest = !history.slice(index + 1).some(({ play }) => play.type === "rolled");
    const state = rolls ? "inviting" : latest || turn?.seat === side ? "" : "resting";
    return (
      <g
        class={`die-spot ${state} ${side === seat && sent?.type === "roll" ? "shaking" : ""}`}
        style={{ transform: `${translate(turned([8.7, 8.7], isFar(side) ? 2 : 0))} scale(1.9)` }}
        onPointerUp={() => rolls && move({ type: "roll" })}
      >
        <circle class="halo" r="78" />
        <Die key={index} face={face} tumbles={index >= plays.current.old} />
      </g>
    );
  }

  function pawnOf(side: Seat, pawn: Pawn) {
    const option = turn?.seat === side && position.options.find((each) => each.pawn === pawn);
    const choose = () => active && option && move({ type: "move_pawn", pawn });
    const [x, y] = spot(option ? option.to : 0, pawn, isFar(side));
    const unconfirmed = side === seat && sent?.pawn === pawn;
    return (
      <g key={`${side}-${pawn}`} class={paint(room, side)} onPointerUp={choose}>
        {option && side === seat && <circle class="target" cx={x} cy={y} r="44" />}
        <g
          data-pawn={`${side}-${pawn}`}
          class={`pawn ${active && option ? "inviting" : ""} ${unconfirmed ? "unconfirmed" : ""}`}
          style={{ transform: translate(spot(position.pawns[side][pawn], pawn, isFar(side))) }}
        >
          <circle class="halo" r="68" />
          <PawnShape seat={side} number={pawn + 1} />
        </g>
      </g>
    );
  }

  const whereabouts = SEATS.map(
    (side) => `${room.seats[side]?.name ?? ""}: ${position.pawns[side].map(t.where).join(", ")}`,
  );
  const moverLast = turn?.seat === 0 ? [...SEATS].reverse() : SEATS;
  return (
    <div class="board chinczyk">
      <svg
        ref={svg}
        viewBox={`${-MARGIN} ${-MARGIN} ${SIZE + 2 * MARGIN} ${SIZE + 2 * MARGIN}`}
        role="img"
        aria-label={[t.board, ...whereabouts].join(". ")}
      >
        <polygon class="road" points={LOOP.join(" ")} />
        {LOOP.map(([x, y]) => (
          <circle key={`${x} ${y}`} class="square" cx={x} cy={y} r="41" />
        ))}
        {SEATS.map((side) => (
          <g key={side} class={paint(room, side)}>
            <Corner far={isFar(side)} />
            {dieOf(side)}
          </g>
        ))}
        {trail.map(([x, y]) => (
          <circle key={`${x} ${y}`} class="trail" cx={x} cy={y} r="13" />
        ))}
        {moverLast.flatMap((side) => PAWNS.map((pawn) => pawnOf(side, pawn)))}
      </svg>
    </div>
  );
}

/** One player's base, start square and home. */
function Corner({ far }: { far: boolean }) {
  const disc = (progress: number, pawn: number, kind: string) => {
    const [x, y] = spot(progress, pawn, false);
    return <circle key={`${progress} ${pawn}`} class={kind} cx={x} cy={y} r="41" />;
  };
  return (
    <g transform={far ? `rotate(180 ${SIZE / 2} ${SIZE / 2})` : undefined}>
      <rect class="yard" x="25" y="815" width="320" height="200" rx="100" />
      {PAWNS.map((pawn) => disc(0, pawn, "own"))}
      <path class="lane" d="M550 950V650" />
      {range(TRACK + 1, TRACK + 4).map((progress) => disc(progress, 0, "own"))}
      {disc(1, 0, "start")}
      <path class="arrow" d="M450 1070v-40m-17 16l17-17 17 17" />
      <path class="arrow in" d="M550 1068v-36m-15 14l15-15 15 15" />
    </g>
  );
}
