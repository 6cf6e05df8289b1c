import { useState } from "preact/hooks";
import type { RoomView, RoomYou, Seat } from "../../net/wire";
import { RulingButton } from "../../rulings/RulingButton";
import { RadioGroup, Select } from "../../ui/controls/fields";
import { playInWords } from "../accessibility/Commentary";
import { t } from "./rulingTexts";

export const SEATS: Seat[] = [0, 1];
const EXTRA_SECONDS = [30, 60, 120, 300];

interface Props {
  room: RoomView;
  you: RoomYou;
}

const duration = (seconds: number) => (seconds % 60 ? `${seconds} s` : `${seconds / 60} min`);
const nameOf = (room: RoomView, seat: Seat | undefined) => room.seats[seat ?? -1]?.name ?? "";

/** The rulings over a game that is being played. */
export function GameRulings({ room, you }: Props) {
  const waiting = room.pause === "call" || room.pause === "judge";
  return (
    <>
      <RulingButton
        key={waiting}
        stream={room.id}
        action={waiting ? t.resume : t.pause}
        look={waiting ? "primary" : "small"}
        reason={room.pause === "call" ? "own_request" : "other"}
        command={{ type: waiting ? "resume" : "pause" }}
      />
      {room.clocks[0] !== null && <AddTime room={room} />}
      {you.can_take_back && <TakeBack room={room} />}
      <UndoLast room={room} you={you} />
    </>
  );
}

function AddTime({ room }: { room: RoomView }) {
  const [chosen, setChosen] = useState<Seat | null>(null);
  const [seconds, setSeconds] = useState(60);
  // With no caller the judge must choose: the turn may pass while the form is open.
  const seat = chosen ?? SEATS.find((each) => room.seats[each]?.calling) ?? null;
  return (
    <RulingButton
      stream={room.id}
      action={t.addTime}
      reason="technical"
      command={seat === null ? null : { type: "add_time", seat, seconds }}
      onDone={() => setChosen(null)}
    >
      <RadioGroup
        label={t.forWhom}
        value={seat}
        options={SEATS.map((each) => [each, nameOf(room, each)] as const)}
        onChange={setChosen}
      />
      <Select
        label={t.howMuch}
        value={seconds}
        options={EXTRA_SECONDS.map((each) => [each, duration(each)] as const)}
        onChange={setSeconds}
      />
    </RulingButton>
  );
}

function TakeBack({ room }: { room: RoomView }) {
  const { turn, pending, history } = room;
  if (!turn) return null;
  const name = nameOf(room, pending ? turn.seat : history.at(-1)?.seat);
  return (
    // Keyed by the decision: if somebody moves meanwhile, the question is dropped.
    <RulingButton
      key={turn.decision}
      stream={room.id}
      action={t.takeBack}
      subject={name}
      reason="mistake"
      command={{ type: "take_back", decision: turn.decision }}
    >
      <p>
        <strong>{pending ? t.underWay : playInWords(room, history.length - 1, null)}</strong>{" "}
        {t.movesAgain(name)}
      </p>
    </RulingButton>
  );
}

function UndoLast({ room, you: { undoable } }: Props) {
  if (!undoable) return null;
  const { ruling, seat, seconds } = undoable;
  const name = nameOf(room, seat);
  return (
    <RulingButton
      key={ruling}
      stream={room.id}
      action={seconds === null ? t.putBack : t.takeTimeBack}
      subject={name}
      reason="mistake"
      command={{ type: "undo_last", ruling }}
    >
      <p>{seconds === null ? t.moveReturns : t.timeGoes(name, duration(seconds))}</p>
    </RulingButton>
  );
}
