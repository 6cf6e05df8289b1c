import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { boardOf } from "../../games";
import { language } from "../../language";
import { useSecondsLeft } from "../../net/clock";
import type { RoomView, Seat } from "../../net/wire";
import { say, sentences, useSaid } from "../../ui/messages/speech";
import { LOW_SECONDS } from "../seats/SeatBar";
import { spoken as t } from "./texts";

/** The most plays that are read out at once. After a long absence the position says more. */
const MOST_PLAYS = 4;

interface Snapshot {
  room: RoomView;
  seat: Seat | null;
  online: boolean[];
}

export function playInWords(room: RoomView, step: number, viewer: Seat | null): string {
  const game = boardOf(room);
  const name = room.seats[room.history[step]?.seat ?? -1]?.name;
  return game.say?.(room, step, viewer) ?? `${name}: ${game.log(room)[step]}`;
}

function playsSince(from: number, { room, seat }: Snapshot): string[] {
  const start = Math.max(from, room.history.length - MOST_PLAYS);
  return room.history.slice(start).map((_, n) => playInWords(room, start + n, seat));
}

function opening(room: RoomView, seat: Seat): string {
  const { side } = boardOf(room);
  const alike = side(room, 0) === side(room, 1);
  return alike ? t.started : `${t.started} ${t.yourSide(side(room, seat))}`;
}

function sentencesFor(before: Snapshot, now: Snapshot): (string | false)[] {
  const [was, { room, seat }] = [before.room, now];
  const plays = playsSince(was.history.length, now);
  const takenBack = room.history.length < was.history.length;
  const started = was.phase === "waiting" && room.phase === "playing";
  const news = [takenBack && t.takenBack, ...plays];
  if (seat === null) return [started && t.started, ...news];

  const others = [...room.seats.entries()].filter(([other]) => other !== seat);
  const mover = (of: RoomView) => (of.pause ? undefined : of.turn?.seat);
  const gone = ({ online }: Snapshot, other: Seat) => online[other] === false;
  const playing = was.phase === "playing" && room.phase === "playing";
  // The turn may have gone and come back while this device was away.
  const passed = room.history.slice(was.history.length).some((played) => played.seat !== seat);
  return [
    ...others.map(
      ([other, { name }]) => room.phase === "waiting" && !was.seats[other] && t.joined(name),
    ),
    started && opening(room, seat),
    ...news,
    ...others.map(
      ([other, { name }]) =>
        playing &&
        gone(before, other) !== gone(now, other) &&
        (gone(now, other) ? t.gone : t.back)(name),
    ),
    mover(room) === seat && (mover(was) !== seat || passed) && t.yourMove,
    ...others.map(
      ([other, { name }]) => mover(room) === other && mover(was) !== other && t.theirMove(name),
    ),
  ];
}

/** The room's one live region. A pause and the result are shown inside it, so they are read once. */
export function Commentary({ children, ...now }: Snapshot & { children: ComponentChildren }) {
  const before = useRef(now);
  useLayoutEffect(() => {
    sentences.value = [];
  }, [language.value]);
  useLayoutEffect(() => {
    for (const text of sentencesFor(before.current, now)) if (text) say(text);
    before.current = now;
  });
  return (
    <div class="commentary" role="status" aria-atomic="false">
      <Sentences />
      <LowTimeWarning {...now} />
      {children}
    </div>
  );
}

function Sentences() {
  return (
    <div class="unseen">
      {sentences.value.map(({ number, text }) => (
        <p key={number}>{text}</p>
      ))}
    </div>
  );
}

function LowTimeWarning({ room, seat }: Snapshot) {
  const left = useSecondsLeft(room.turn?.seat === seat && !room.pending ? room.deadline : null);
  useSaid(left !== null && left <= LOW_SECONDS && t.hurry);
  return null;
}
