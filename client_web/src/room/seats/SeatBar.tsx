import { boardOf } from "../../games";
import { minutesAndSeconds, useSecondsLeft } from "../../net/clock";
import type { RoomView, Seat } from "../../net/wire";
import { Icon } from "../../ui/Icon";
import { common } from "../../ui/texts";
import { t } from "../texts";
import { percentOf } from "./odds";
import { isForMany, placeOf } from "./places";

export const LOW_SECONDS = 10;

interface Props {
  room: RoomView;
  seat: Seat;
  /** The edge of the board that the bar lies along. */
  edge: "near" | "far";
  own: boolean;
  online: boolean[];
  /** Seat 0's chance of winning. */
  chance?: number;
}

/** One player's name, colour and clock. */
export function SeatBar({ room, seat, edge, own, online, chance }: Props) {
  const game = boardOf(room);
  const sitter = room.seats[seat];
  const onTurn = room.turn?.seat === seat;
  const running = useSecondsLeft(onTurn && !room.pending ? room.deadline : null);
  const standsStill = room.pause !== null || (onTurn && room.pending);
  const banked = game.banksTime || standsStill ? (room.clocks[seat] ?? null) : null;
  // Until the lot, nobody knows whose colour and clock is whose.
  const seatsDrawn = room.chance.salt !== "";
  const seconds = running ?? (banked === null || !seatsDrawn ? null : Math.ceil(banked / 1000));
  const gone = online[seat] === false && room.phase === "playing" && !placeOf(room, seat);
  // Half an edge has room for one of the two.
  const showsSide = !(gone && isForMany(room));
  const readiness =
    room.phase === "waiting" && (sitter?.ready || sitter?.bot ? t.ready : t.notReady);
  return (
    <div class={`seat ${edge} ${onTurn ? "on-turn" : ""}`}>
      {seatsDrawn ? (
        <game.Token room={room} seat={seat} />
      ) : (
        <span class="token unknown" aria-hidden="true">
          ?
        </span>
      )}
      <p>
        <strong>
          {sitter?.bot && <Icon name="bot" />}
          <span class="name">{sitter?.name ?? t.emptySeat}</span>
          {own && <span class="muted"> ({common.you})</span>}
        </strong>
        <small>
          {sitter && showsSide && (seatsDrawn ? game.side(room, seat) : readiness)}
          {gone && (
            <em>
              {showsSide && " · "}
              {t.disconnected}
            </em>
          )}
        </small>
      </p>
      {seconds !== null && (
        <span role="timer" class={`clock ${onTurn && seconds <= LOW_SECONDS ? "low" : ""}`}>
          {minutesAndSeconds(seconds)}
        </span>
      )}
      {chance !== undefined && (
        <span
          class={`chance paint-${sitter?.colour ?? "none"}`}
          style={{ "--share": percentOf(chance, seat) }}
        >
          <small>{t.chance}</small> <b>{percentOf(chance, seat)}%</b>
        </span>
      )}
    </div>
  );
}
