import { useState } from "preact/hooks";
import type { RoomView, RoomYou, Seat, TournamentView } from "../../net/wire";
import { MatchRulings } from "../../rulings/MatchRulings";
import { RulingButton } from "../../rulings/RulingButton";
import { RadioGroup, Select } from "../../ui/controls/fields";
import { JudgeChat } from "./JudgeChat";
import { judging as t } from "./texts";

const SEATS: Seat[] = [0, 1];
const EXTRA_SECONDS = [30, 60, 120, 300];

interface Props {
  room: RoomView;
  you: RoomYou;
  tournament?: TournamentView;
}

/** A judge's rulings in a room, and their chat with each player. */
export function JudgePanel({ room, you, tournament }: Props) {
  const [seat, setSeat] = useState<Seat>(0);
  const [seconds, setSeconds] = useState(60);
  const cup = tournament?.cups[room.origin?.cup ?? -1];
  const match = cup?.matches[room.origin?.match ?? -1];
  const waiting = room.pause === "call" || room.pause === "judge";
  const stream = room.id;
  // Whoever called the judge comes first: on a laptop only the first chat is in view.
  const callerFirst =
    room.seats[1]?.calling && !room.seats[0]?.calling ? SEATS.slice().reverse() : SEATS;
  return (
    <section class="card stack judge-panel">
      <a class="link" href={`/admin/${room.origin?.tournament}`}>
        {t.toConsole}
      </a>
      <div class="row actions">
        {room.phase === "playing" && (
          <>
            <RulingButton
              key={waiting}
              stream={stream}
              action={waiting ? t.resume : t.pause}
              look={waiting ? "primary" : "small"}
              reason={room.pause === "call" ? "own_request" : "other"}
              command={{ type: waiting ? "resume" : "pause" }}
            />
            {room.clocks[0] !== null && (
              <RulingButton
                stream={stream}
                action={t.addTime}
                reason="technical"
                command={{ type: "add_time", seat, seconds }}
              >
                <RadioGroup
                  label={t.forWhom}
                  value={seat}
                  options={SEATS.map((each) => [each, room.seats[each]?.name ?? ""] as const)}
                  onChange={setSeat}
                />
                <Select
                  label={t.howMuch}
                  value={seconds}
                  options={EXTRA_SECONDS.map(
                    (n) => [n, n < 60 ? `${n} s` : `${n / 60} min`] as const,
                  )}
                  onChange={setSeconds}
                />
              </RulingButton>
            )}
            {you.can_take_back && room.turn && (
              // Keyed by the decision: if somebody moves meanwhile, the question is dropped.
              <RulingButton
                key={room.turn.decision}
                stream={stream}
                action={t.takeBack}
                reason="mistake"
                command={{ type: "take_back", decision: room.turn.decision }}
              />
            )}
          </>
        )}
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
