import { useRef } from "preact/hooks";
import type { Point } from "../../../ui/browser/motion";
import type { PlayAreaProps, RoomOf } from "../../game";
import { lastPlay } from "../../lastPlay";
import { CORNERS, centreOf, comesHome, cornerOf, MARGIN, range, SIZE, yardOf } from "../layout";
import { paintOf } from "../paints";
import { walkMs } from "../timing";
import { hasLeft } from "../words";
import { Cardboard } from "./Cardboard";
import { Burst, Cheer } from "./Cheer";
import { Pawn } from "./Pawn";
import { type Aim, aimedAt } from "./taps";
import { t } from "./texts";
import { Yard } from "./Yard";

type Room = RoomOf<"chinczyk">;

const WIDTH = SIZE + 2 * MARGIN;

interface Props extends PlayAreaProps<Room> {
  /** The player has touched a pawn of their own, or their die. */
  touch(pawn: number | null): void;
}

/** The colour of each corner. Those that nobody plays get the colours that are left. */
function cornerPaints(room: Room, corners: number[]): string[] {
  const chosen = CORNERS.map((corner) => room.seats[corners.indexOf(corner)]?.colour);
  const left = room.colours.filter((colour) => !chosen.includes(colour));
  return chosen.map((colour) => colour ?? left.shift() ?? "none");
}

/** Whether the last play is news: not there on arrival, nor one that a replay has jumped to. */
function useFresh(plays: number): boolean {
  const seen = useRef({ plays, fresh: false });
  if (plays !== seen.current.plays)
    seen.current = { plays, fresh: plays === seen.current.plays + 1 };
  return seen.current.fresh;
}

export function Board({ room: told, ahead, seat, near, sent, touch }: Props) {
  const room = ahead ?? told;
  const { position, history } = room;
  const { turn } = told;
  const fresh = useFresh(history.length);
  const corners = position.pawns.map((_, side, all) =>
    cornerOf(side, near ?? seat ?? 0, all.length),
  );
  const paints = cornerPaints(room, corners);
  const placeOf = (side: number, pawn: number, progress: number) =>
    centreOf(progress, pawn, corners[side] ?? 0);

  const active = turn !== null && turn.seat === seat && !sent && !ahead;
  const rolling = active && position.die === null;
  const hand = rolling ? "inviting" : !ahead && sent?.type === "roll" ? "shaking" : undefined;
  const options = active ? position.options : [];
  // A player's own pawn sets off before the server answers.
  const sentOption = position.options.find(
    ({ pawn }) => !ahead && sent?.type === "move_pawn" && pawn === sent.pawn,
  );

  const last = history.at(-1);
  const moved = last?.play.type === "pawn_moved" ? { seat: last.seat, ...last.play } : null;
  const arrivesMs = moved && fresh ? walkMs(moved.start, moved.to) : 0;
  const cameHome = moved !== null && comesHome(moved);
  const cheer = moved &&
    (cameHome || moved.captured !== null) && {
      kind: cameHome ? ("home" as const) : ("capture" as const),
      at: placeOf(moved.seat, moved.pawn, moved.to),
      paint: paintOf(room, moved.seat),
      afterMs: arrivesMs,
    };
  // It plays to its end, though the next roll may come sooner.
  const cheered = useRef<{ step: number; cheer: typeof cheer }>({ step: 0, cheer: null });
  if (cheer && fresh) cheered.current = { step: history.length, cheer };

  const lastMove = lastPlay(told.history, "pawn_moved");
  const trail = lastMove
    ? range(Math.max(1, lastMove.play.start), lastMove.play.to).map((n) =>
        placeOf(lastMove.seat, 0, n),
      )
    : [];

  const pawns = position.pawns.flatMap((own, side) =>
    (hasLeft(position, side) ? [] : own).map((at, pawn) => {
      const unconfirmed = side === seat && sentOption?.pawn === pawn;
      const progress = unconfirmed ? sentOption.to : at;
      const moving = unconfirmed || (moved?.seat === side && moved.pawn === pawn);
      const [, y] = placeOf(side, pawn, progress);
      return { side, pawn, progress, unconfirmed, depth: moving ? WIDTH : y };
    }),
  );

  function tap(event: PointerEvent) {
    if (seat === null) return;
    const box = (event.currentTarget as Element).getBoundingClientRect();
    const scaled = (pixels: number) => (pixels * WIDTH) / box.width - MARGIN;
    const point: Point = [scaled(event.clientX - box.left), scaled(event.clientY - box.top)];
    const own = position.pawns[seat] ?? [];
    const aims: Aim[] = [
      { pawn: null, at: yardOf(corners[seat] ?? 0), offered: rolling },
      ...own.map((at, pawn) => ({
        pawn,
        at: placeOf(seat, pawn, at),
        offered: options.some((option) => option.pawn === pawn),
      })),
      ...options.map(({ pawn, to }) => ({ pawn, at: placeOf(seat, pawn, to), offered: true })),
    ];
    const aim = aimedAt(point, aims);
    if (aim) touch(aim.pawn);
  }

  return (
    <div class="board chinczyk" tabIndex={-1} role="img" aria-label={t.board}>
      <svg viewBox={`${-MARGIN} ${-MARGIN} ${WIDTH} ${WIDTH}`} aria-hidden="true" onPointerUp={tap}>
        <Cardboard paints={paints} pawns={position.pawns[0]?.length ?? 0} />
        <g class={`paint-${paintOf(room, lastMove?.seat ?? -1)}`}>
          {trail.map(([x, y]) => (
            <circle key={`${x} ${y}`} class="trail" cx={x} cy={y} r="11" />
          ))}
        </g>
        <g>
          {[...corners.entries()].map(([side, corner]) => (
            <Yard
              key={side}
              {...{ told, history, fresh, corner }}
              seat={side}
              hand={side === seat ? hand : undefined}
            />
          ))}
        </g>
        {cheer && <Burst key={`burst ${history.length}`} {...cheer} />}
        {seat !== null && (
          <g class={`paint-${paintOf(room, seat)}`}>
            {distinct(options).map(({ pawn, to }) => (
              <g key={pawn} class="target" transform={`translate(${placeOf(seat, pawn, to)})`}>
                {/* Wider round a pawn that would be captured, which stands on it. */}
                <circle r={position.capturing.includes(pawn) ? 70 : 48} />
                <text y="18">{pawn + 1}</text>
              </g>
            ))}
          </g>
        )}
        <g>
          {pawns
            .sort((a, b) => a.depth - b.depth)
            .map(({ side, pawn, progress, unconfirmed }) => (
              <Pawn
                key={`${side}-${pawn}`}
                {...{ pawn, progress, unconfirmed }}
                seat={side}
                corner={corners[side] ?? 0}
                paint={paints[corners[side] ?? 0] ?? "none"}
                animated={unconfirmed || (fresh && moved !== null)}
                struckAfter={arrivesMs}
                inviting={side === seat && options.some((option) => option.pawn === pawn)}
              />
            ))}
        </g>
        {cheered.current.cheer && <Cheer key={cheered.current.step} {...cheered.current.cheer} />}
      </svg>
    </div>
  );
}

/** One option for each square, as the pawns in a base all go to the same. */
export function distinct<Option extends { to: number }>(options: Option[]): Option[] {
  return options.filter(({ to }, n) => options.findIndex((each) => each.to === to) === n);
}
