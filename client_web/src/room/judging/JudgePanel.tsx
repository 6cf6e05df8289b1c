import type { RoomView, RoomYou, TournamentView } from "../../net/wire";
import { MatchRulings } from "../../rulings/MatchRulings";
import { GameRulings, SEATS } from "./GameRulings";
import { JudgeChat } from "./JudgeChat";
import { judging as t } from "./texts";

interface Props {
  room: RoomView;
  you: RoomYou;
  tournament?: TournamentView;
}

/** A judge's rulings in a room, and their chat with each player. */
export function JudgePanel({ room, you, tournament }: Props) {
  const cup = tournament?.cups[room.origin?.cup ?? -1];
  const match = cup?.matches[room.origin?.match ?? -1];
  // Whoever called the judge comes first: on a laptop only the first chat is in view.
  const callerFirst =
    room.seats[1]?.calling && !room.seats[0]?.calling ? SEATS.slice().reverse() : SEATS;
  return (
    <section class="card stack judge-panel">
      <a class="link" href={`/admin/${room.origin?.tournament}`}>
        {t.toConsole}
      </a>
      <div class="row actions">
        {room.phase === "playing" && <GameRulings room={room} you={you} />}
        {tournament && cup && match?.room === room.id && (
          <MatchRulings tournament={tournament} cup={cup} match={match} />
        )}
      </div>
      {callerFirst
        .filter((each) => each !== you.seat)
        .map((each) => (
          <JudgeChat key={each} room={room} you={you} seat={each} />
        ))}
    </section>
  );
}
