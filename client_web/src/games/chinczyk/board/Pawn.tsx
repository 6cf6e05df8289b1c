import { useLayoutEffect, useRef } from "preact/hooks";
import { type Point, tween } from "../../../ui/browser/motion";
import { centreOf, range } from "../layout";
import { PawnShape } from "../PawnShape";
import { walkMs } from "../timing";

const HOP_HEIGHT = 42;
const FLIGHT_HEIGHT = 170;
const FLIGHT_MS = 650;

interface Props {
  seat: number;
  pawn: number;
  corner: number;
  paint: string;
  progress: number;
  /** Whether a change of `progress` is a play to show, and not a jump to another moment. */
  animated: boolean;
  /** How long a captured pawn stays, until its captor has arrived. */
  struckAfter: number;
  inviting: boolean;
  unconfirmed: boolean;
}

/** A pawn on the board. It is drawn at its place, and hops or is knocked there from its last. */
export function Pawn(props: Props) {
  const { seat, pawn, corner, paint, progress, inviting, unconfirmed } = props;
  const ground = useRef<SVGGElement>(null);
  const air = useRef<SVGGElement>(null);
  const shown = useRef(progress);
  const place = centreOf(progress, pawn, corner);

  useLayoutEffect(() => {
    const from = shown.current;
    shown.current = progress;
    const [hopped, struck] = [progress > from, progress === 0 && from > 0];
    if (!props.animated || !(hopped || struck)) return;
    function draw([ax, ay]: Point, [bx, by]: Point, part: number, height: number, spin = 0) {
      const [x, y] = [ax + (bx - ax) * part - place[0], ay + (by - ay) * part - place[1]];
      const lift = 4 * part * (1 - part) * height;
      ground.current?.setAttribute("transform", `translate(${x} ${y})`);
      air.current?.setAttribute(
        "transform",
        `translate(0 ${-lift}) rotate(${(spin * part) % 360})`,
      );
    }
    if (struck) {
      const hit = centreOf(from, pawn, corner);
      const fly = (part: number) => draw(hit, place, part, FLIGHT_HEIGHT, 720);
      return tween(FLIGHT_MS, fly, props.struckAfter);
    }
    const squares = range(from, progress).map((each) => centreOf(each, pawn, corner));
    const hops = squares.length - 1;
    return tween(walkMs(from, progress), (part) => {
      const hop = Math.min(hops - 1, Math.floor(part * hops));
      const [start = place, end = place] = squares.slice(hop);
      draw(start, end, part * hops - hop, from ? HOP_HEIGHT : 2 * HOP_HEIGHT);
    });
  }, [progress, corner]);

  return (
    <g
      data-pawn={`${seat}-${pawn}`}
      class={`pawn ${inviting ? "inviting" : ""} ${unconfirmed ? "unconfirmed" : ""}`}
      transform={`translate(${place})`}
    >
      <g ref={ground}>
        {inviting && <circle class="halo" r="60" />}
        <ellipse class="shadow" cx="5" cy="26" rx="41" ry="19" />
        <g ref={air}>
          <PawnShape paint={paint} number={pawn + 1} />
        </g>
        {unconfirmed && <circle class="awaiting" r="64" />}
      </g>
    </g>
  );
}
