import type { Point } from "../../ui/browser/motion";
import type { RoomOf } from "../game";
import { lastPlay } from "../lastPlay";
import { Disc } from "./Disc";
import { pathOf } from "./squares";

interface Props {
  room: RoomOf<"checkers">;
  at(square: string): Point;
}

/** An arrow along each capture that the last move missed, and the huffed piece crossed out. */
export function MissedCaptures({ room: { position, history }, at }: Props) {
  const offender = lastPlay(history, "piece_moved")?.seat;
  return (
    <>
      {position.missed?.map(({ square, king, capture }) => {
        const path = pathOf(capture).map(at);
        const [[fromX, fromY] = [0, 0], [x, y] = [0, 0]] = path.slice(-2);
        const angle = (Math.atan2(y - fromY, x - fromX) * 180) / Math.PI;
        return (
          <g key={square} class="missed">
            <polyline points={path.join(" ")} />
            <path d="M24 0l-44 26v-52z" transform={`translate(${x} ${y}) rotate(${angle})`} />
            {!position.offenders.length && (
              <g class="huffed" transform={`translate(${at(square)})`}>
                <Disc white={offender === position.white} king={king} />
                <polyline points="-26,-26 26,26 0,0 26,-26 -26,26" />
              </g>
            )}
          </g>
        );
      })}
    </>
  );
}
