import { useState } from "preact/hooks";
import { MatchRulings } from "../console/MatchRulings";
import { Ruling } from "../console/Ruling";
import type { Room, RoomYou, Seat, Tournament } from "../net/protocol";
import { Confirm } from "../ui/Dialog";
import { Button, Choice, Select } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { LineForm } from "../ui/LineForm";
import { useGrowth } from "../ui/motion";
import { play } from "../ui/sound";
import { useCommand } from "../ui/toasts";
import { judging as t } from "./texts";

const SEATS: Seat[] = [0, 1];
const GIFTS = [30, 60, 120, 300];

interface Props {
  room: Room;
  you: RoomYou;
}

export function CallJudge({ room, you }: Props) {
  const [run, busy] = useCommand(room.id);
  const [asking, setAsking] = useState(false);
  if (room.phase !== "playing" || !you.calls_left || room.seats[you.seat ?? -1]?.calling)
    return null;
  return (
    <>
      <Button look="small" onClick={() => setAsking(true)}>
        <Icon name="megaphone" /> {t.call}
      </Button>
      {asking && (
        <Confirm
          title={t.call}
          action={t.call}
          disabled={busy}
          onConfirm={() => run({ type: "call_judge" })}
          onClose={() => setAsking(false)}
        >
          <p>{t.callHint(you.calls_left)}</p>
        </Confirm>
      )}
    </>
  );
}

/** One player's private exchange with the judge, from either end. */
export function Exchange({ room, you, seat }: Props & { seat: Seat }) {
  const [run] = useCommand(room.id);
  const asJudge = seat !== you.seat;
  const messages = you.messages.filter((message) => message.seat === seat);
  const name = room.seats[seat]?.name ?? "";
  useGrowth(messages.filter(({ from_judge }) => from_judge !== asJudge).length, () => play("roll"));
  const calling = room.seats[seat]?.calling;
  if (!(messages.length || calling || (asJudge && room.pause))) return null;
  return (
    <section class="exchange stack">
      {messages.length > 0 && (
        <ol aria-live="polite">
          {[...messages.entries()].map(([number, { from_judge, text }]) => (
            <li key={number} class={from_judge === asJudge ? "own" : ""}>
              <small>{from_judge ? t.judge : name}</small> {text}
            </li>
          ))}
        </ol>
      )}
      {room.phase === "playing" && (
        <LineForm
          label={asJudge ? t.writeTo(name) : t.writeToJudge}
          action={t.send}
          maxLength={200}
          onSubmit={(text) => run({ type: "say", text, to: asJudge ? seat : null })}
        />
      )}
    </section>
  );
}

export function Paused({ room, you }: Props) {
  const [run] = useCommand(room.id);
  if (!room.pause || room.phase !== "playing") return null;
  const callers = room.seats.filter(({ calling }) => calling).map(({ name }) => name);
  return (
    <div class="prompt mine">
      <p role="status">
        <strong>{t.paused}</strong>
        <span>
          {room.pause === "call" ? t.calledBy(callers.join(", ")) : t[`${room.pause}Pause`]}
        </span>
      </p>
      {room.seats[you.seat ?? -1]?.calling && (
        <Button look="small" onClick={() => run({ type: "cancel_call" })}>
          {t.cancelCall}
        </Button>
      )}
    </div>
  );
}

export function JudgePanel({ room, you, tournament }: Props & { tournament?: Tournament }) {
  const [seat, setSeat] = useState<Seat>(0);
  const [seconds, setSeconds] = useState(60);
  const cup = tournament?.cups[room.origin?.cup ?? -1];
  const match = cup?.matches[room.origin?.match ?? -1];
  const waiting = room.pause === "call" || room.pause === "judge";
  const stream = room.id;
  return (
    <section class="card stack judge-panel">
      <a href={`/admin/${room.origin?.tournament}`}>{t.toConsole}</a>
      <div class="row actions">
        {room.phase === "playing" && (
          <>
            <Ruling
              key={waiting}
              stream={stream}
              action={waiting ? t.resume : t.pause}
              look={waiting ? "primary" : "small"}
              reason={room.pause === "call" ? "own_request" : "other"}
              command={{ type: waiting ? "resume" : "pause" }}
            />
            {room.clocks[0] !== null && (
              <Ruling
                stream={stream}
                action={t.addTime}
                reason="technical"
                command={{ type: "add_time", seat, seconds }}
              >
                <Choice
                  label={t.forWhom}
                  value={seat}
                  options={SEATS.map((each) => [each, room.seats[each]?.name ?? ""] as const)}
                  onChange={setSeat}
                />
                <Select
                  label={t.howMuch}
                  value={seconds}
                  options={GIFTS.map((n) => [n, n < 60 ? `${n} s` : `${n / 60} min`] as const)}
                  onChange={setSeconds}
                />
              </Ruling>
            )}
            {you.can_take_back && (
              // Keyed by the decision: if somebody moves meanwhile, the question is dropped.
              <Ruling
                key={room.turn?.decision}
                stream={stream}
                action={t.takeBack}
                reason="mistake"
                command={{ type: "take_back", decision: room.turn?.decision }}
              />
            )}
          </>
        )}
        {tournament && cup && match?.room === room.id && (
          <MatchRulings tournament={tournament} cup={cup} match={match} />
        )}
      </div>
      {SEATS.filter((each) => each !== you.seat).map((each) => (
        <Exchange key={each} room={room} you={you} seat={each} />
      ))}
    </section>
  );
}
