import type { RoomView, TournamentView } from "../net/wire";
import { MatchRulings } from "./MatchRulings";

/** Lets a judge undo or correct a result at the board where it was made. */
export function ClosedRoomRulings(props: { room: RoomView; tournament?: TournamentView }) {
  const { room, tournament } = props;
  const cup = tournament?.cups[room.origin?.cup ?? -1];
  const match = cup?.matches[room.origin?.match ?? -1];
  if (!tournament || !cup || match?.status !== "finished") return null;
  if (match.attempt !== room.origin?.attempt) return null;
  return (
    <div class="row">
      <MatchRulings tournament={tournament} cup={cup} match={match} />
    </div>
  );
}
