import "../room/room.css";
import { signal } from "@preact/signals";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Fit } from "../display/Fit";
import { boardOf } from "../games";
import type { Room, Tournament } from "../net/protocol";
import { useStream } from "../net/streams";
import { SeatBar } from "../room/SeatBar";
import { useSettled } from "../room/useSettled";
import { cupName, roundName } from "../tournament/wording";
import { callsOf } from "./Calls";
import { Odds } from "./Odds";
import { t } from "./texts";

/** A socket may watch 64 streams, and one that is let go lingers: twice this must fit. */
const MOST_WATCHED = 24;
const LONG_NAME = 26;
const VERDICT_MS = 3000;

/** True while the board on show plays its ending out: the tournament's news must wait. */
export const inSuspense = signal(false);

export type Tensions = Map<string, number>;

/** Of too many, those nearest to their cup's final. */
export function liveRooms(tournament: Tournament): string[] {
  return callsOf(tournament)
    .flatMap(({ cup, match: { room, status, round } }) =>
      room && status === "playing" ? { room, toGo: (cup.matches.at(-1)?.round ?? 0) - round } : [],
    )
    .sort((a, b) => a.toGo - b.toGo)
    .slice(0, MOST_WATCHED)
    .map(({ room }) => room);
}

/** Watches a room unseen, so that a move there redraws nothing else. */
export function Scout({ id, tensions }: { id: string; tensions: Tensions }) {
  const { view } = useStream<Room>(id);
  useEffect(() => {
    if (view?.phase === "playing" && !view.pause) tensions.set(id, boardOf(view).tension(view));
    return () => void tensions.delete(id);
  }, [id, view, tensions]);
  return null;
}

export function Live({ tournament, tensions }: { tournament: Tournament; tensions: Tensions }) {
  // Chosen once for the scene, so that the picture never jumps between boards.
  const [id] = useState(() => {
    const tension = (room: string) => tensions.get(room) ?? -1;
    return liveRooms(tournament).sort((a, b) => tension(b) - tension(a))[0];
  });
  const { view: room, online, chance } = useStream<Room>(id);
  const settled = useSettled(room);
  useLayoutEffect(() => {
    if (settled) return;
    inSuspense.value = true;
    return () => {
      setTimeout(() => {
        inSuspense.value = false;
      }, VERDICT_MS);
    };
  }, [settled]);
  if (!room) return null;
  const game = boardOf(room);
  const near = game.nearSeat(room);
  const cup = tournament.cups[room.origin?.cup ?? -1];
  const match = cup?.matches[room.origin?.match ?? -1];
  const wordy = room.seats.some(({ name }) => name.length > LONG_NAME);
  const winner = room.seats[room.outcome?.winner ?? -1];
  const verdict = room.outcome ? (winner ? t.won(winner.name) : t.tie) : room.pause && t.paused;
  return (
    <div class={`hall-live ${wordy ? "wordy" : ""}`} data-room={id}>
      {cup && match && (
        <Fit class="hall-billing" text={`${cupName(cup)} · ${roundName(cup, match.round)}`} />
      )}
      <SeatBar room={room} seat={near ? 0 : 1} place="far" own={false} online={online} />
      <game.Table room={room} seat={null} sent={null} move={() => {}} />
      <SeatBar room={room} seat={near} place="near" own={false} online={online} />
      {chance !== undefined && !room.outcome && (
        <Odds room={room} chance={chance} seats={near ? [0, 1] : [1, 0]} />
      )}
      {verdict && settled && <Fit class="hall-verdict" text={verdict} />}
    </div>
  );
}
