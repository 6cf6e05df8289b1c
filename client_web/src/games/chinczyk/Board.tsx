import { useLayoutEffect, useRef } from "preact/hooks";
import type { Seat } from "../../net/wire";
import { glide, translate } from "../../ui/browser/motion";
import { useOnIncrease } from "../../ui/hooks/useOnIncrease";
import { Die } from "../Die";
import type { PlayAreaProps, RoomOf } from "../game";
import type { Pawn } from "./layout";
import { centreOf, LAST, MARGIN, PAWNS, range, SEATS, SIZE, TRACK, turned } from "./layout";
import { PawnShape } from "./PawnShape";
import { t } from "./texts";

const STEP_MS = 110;
const RETURN_MS = 500;
const LOOP = range(1, TRACK).map((progress) => centreOf(progress, 0, false));

export function colourClass(room: RoomOf<"chinczyk">, seat: Seat): string {
  return `paint-${room.seats[seat]?.colour ?? "none"}`;
}

interface Props extends PlayAreaProps<RoomOf<"chinczyk">> {
  /** The player has touched a pawn of their own, or their die. */
  touch(pawn: Pawn | null): void;
}

export function Board({ room, seat, near, sent, touch }: Props) {
  const { position, history, turn } = room;
  const isFar = (side: Seat) => side !== (near ?? seat ?? 0);
  const active = turn !== null && turn.seat === seat && !sent;
  const svg = useRef<SVGSVGElement>(null);
  // Only a new roll tumbles: not one that was there on arrival, or that a replay went back to.
  const plays = useRef({ shown: history.length, old: history.length });
  if (history.length < plays.current.shown) plays.current.old = history.length;
  plays.current.shown = history.length;

  const element = (side: Seat, pawn: Pawn) =>
    svg.current?.querySelector(`[data-pawn="${side}-${pawn}"]`);
  function walk(side: Seat, pawn: Pawn, from: number, to: number): number {
    const steps = range(from, to).map((n) => centreOf(n, pawn, isFar(side)));
    const ms = STEP_MS * Math.max(3, steps.length);
    glide(element(side, pawn), steps, ms);
    return ms;
  }

  // A player's own pawn starts walking before the server answers, and must not walk twice.
  const sentOption = position.options.find(
    ({ pawn }) => sent?.type === "move_pawn" && pawn === sent.pawn,
  );
  const walked = useRef<{ step: number; pawn: Pawn } | null>(null);
  useLayoutEffect(() => {
    if (!sentOption || seat === null) return;
    walked.current = { step: history.length, pawn: sentOption.pawn };
    walk(seat, sentOption.pawn, position.pawns[seat][sentOption.pawn], sentOption.to);
  }, [sent]);

  useOnIncrease(history.length, (from) => {
    for (const [step, { seat: side, play }] of [...history.entries()].slice(from).slice(-2)) {
      if (play.type !== "pawn_moved") continue;
      const shown = walked.current?.step === step && walked.current.pawn === play.pawn;
      const ms = shown ? 0 : walk(side, play.pawn, play.start, play.to);
      if (play.captured === null) continue;
      const hit = centreOf(play.to, 0, isFar(side));
      const base = centreOf(0, play.captured, !isFar(side));
      glide(element(side ? 0 : 1, play.captured), [hit, hit, base], 2 * Math.max(ms, RETURN_MS));
    }
  });

  const lastMove = history.filter(({ play }) => play.type === "pawn_moved").at(-1);
  const trail =
    lastMove?.play.type === "pawn_moved"
      ? range(Math.max(1, lastMove.play.start), lastMove.play.to).map((n) =>
          centreOf(n, 0, isFar(lastMove.seat)),
        )
      : [];

  function dieOf(side: Seat) {
    const index = history.map((p) => p.seat === side && p.play.type === "rolled").lastIndexOf(true);
    const roll = history[index]?.play;
    const face = roll?.type === "rolled" ? roll.die : 0;
    const rolls = active && side === seat && position.die === null;
    const latest = !history.slice(index + 1).some(({ play }) => play.type === "rolled");
    const state = rolls ? "inviting" : latest || turn?.seat === side ? "" : "resting";
    const shaking = side === seat && sent?.type === "roll";
    return (
      <g
        class={`die-spot ${state} ${shaking ? "shaking unconfirmed" : ""}`}
        style={{ transform: `${translate(turned([8.7, 8.7], isFar(side) ? 2 : 0))} scale(1.9)` }}
        onPointerUp={() => side === seat && touch(null)}
      >
        <circle class="halo" r="78" />
        <Die key={index} face={shaking ? 0 : face} tumbles={index >= plays.current.old} />
        {shaking && <circle class="awaiting" r="76" />}
      </g>
    );
  }

  function pawnOf(side: Seat, pawn: Pawn) {
    const option = turn?.seat === side && position.options.find((each) => each.pawn === pawn);
    const [x, y] = centreOf(option ? option.to : 0, pawn, isFar(side));
    const unconfirmed = side === seat && sentOption?.pawn === pawn;
    const progress = unconfirmed ? sentOption.to : position.pawns[side][pawn];
    return (
      <g
        key={`${side}-${pawn}`}
        class={colourClass(room, side)}
        onPointerUp={() => side === seat && touch(pawn)}
      >
        {option && active && <circle class="target" cx={x} cy={y} r="44" />}
        <g
          data-pawn={`${side}-${pawn}`}
          class={`pawn ${active && option ? "inviting" : ""} ${unconfirmed ? "unconfirmed" : ""}`}
          style={{ transform: translate(centreOf(progress, pawn, isFar(side))) }}
        >
          <circle class="halo" r="68" />
          <PawnShape seat={side} number={pawn + 1} />
          {unconfirmed && <circle class="awaiting" r="64" />}
        </g>
      </g>
    );
  }

  const moverLast = turn?.seat === 0 ? [...SEATS].reverse() : SEATS;
  return (
    <div class="board chinczyk" tabIndex={-1} role="img" aria-label={t.board}>
      <svg
        ref={svg}
        viewBox={`${-MARGIN} ${-MARGIN} ${SIZE + 2 * MARGIN} ${SIZE + 2 * MARGIN}`}
        aria-hidden="true"
      >
        <polygon class="road" points={LOOP.join(" ")} />
        {LOOP.map(([x, y]) => (
          <circle key={`${x} ${y}`} class="square" cx={x} cy={y} r="41" />
        ))}
        {SEATS.map((side) => (
          <g key={side} class={colourClass(room, side)}>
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
    const [x, y] = centreOf(progress, pawn, false);
    return <circle key={`${progress} ${pawn}`} class={kind} cx={x} cy={y} r="41" />;
  };
  return (
    <g transform={far ? `rotate(180 ${SIZE / 2} ${SIZE / 2})` : undefined}>
      <rect class="yard" x="25" y="815" width="320" height="200" rx="100" />
      {PAWNS.map((pawn) => disc(0, pawn, "own"))}
      <path class="lane" d="M550 950V650" />
      {range(TRACK + 1, LAST).map((progress) => disc(progress, 0, "own"))}
      {disc(1, 0, "start")}
      <path class="arrow" d="M450 1070v-40m-17 16l17-17 17 17" />
      <path class="arrow in" d="M550 1068v-36m-15 14l15-15 15 15" />
    </g>
  );
}
