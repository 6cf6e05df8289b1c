import { useMemo } from "preact/hooks";
import { boardOf, botsOf } from "../games";
import { language } from "../language";
import { status } from "../net/connection";
import { useStream } from "../net/streams";
import type { RoomView, Seat } from "../net/wire";

/** Names a bot with its level, and namesakes with their colour or their number. */
export function withLabels(room: RoomView): RoomView {
  const names = room.seats.map(({ name }) => name.toLowerCase());
  const seatsDrawn = room.chance.salt !== "";
  const hasNamesake = (seat: Seat) =>
    seatsDrawn &&
    room.seats.some(({ bot }, other) => !bot && other !== seat && names[other] === names[seat]);
  if (!room.seats.some(({ bot }, seat) => bot || hasNamesake(seat))) return room;
  const seats = room.seats.map((sitter, seat) => {
    const label = sitter.bot
      ? (botsOf(room.rules)[sitter.bot] ?? sitter.bot)
      : hasNamesake(seat) && (boardOf(room).colour?.(room, seat) ?? seat + 1);
    return label ? { ...sitter, name: `${sitter.name} (${label})` } : sitter;
  });
  return { ...room, seats };
}

/** A room as every screen should show it, so that none can leave a player's label out. */
export function useRoom(id: string | undefined) {
  const isRoom = id?.startsWith("r-");
  const watched = useStream<"room">(isRoom ? id : undefined);
  const { view } = watched;
  const currentLanguage = language.value; // a label is in the present language
  const waitedFor = view?.waits && view.turn !== null && status.value === "offline";

  const shown = useMemo(
    () => view && withLabels(waitedFor ? { ...view, deadline: null } : view),
    [view, waitedFor, currentLanguage],
  );
  return { ...watched, view: shown, refusal: id && !isRoom ? "not_found" : watched.refusal };
}
