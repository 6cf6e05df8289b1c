import { useMemo } from "preact/hooks";
import { boardOf, gameNamed } from "../games";
import { language } from "../language";
import { status } from "../net/connection";
import { useStream } from "../net/streams";
import type { RoomView, Seat } from "../net/wire";

/** Names a bot with its level, and each of two namesakes with their colour or their number. */
export function withLabels(room: RoomView): RoomView {
  const [first, second] = room.seats.map(({ name }) => name.toLowerCase());
  const seatsDrawn = room.chance.salt !== "";
  const hasBot = room.seats.some(({ bot }) => bot);
  const namesakes = seatsDrawn && !hasBot && first === second;
  if (!namesakes && !hasBot) return room;
  const seats = room.seats.map((sitter, seat) => {
    const label = sitter.bot
      ? (gameNamed(room.rules.game).bots?.[sitter.bot] ?? sitter.bot)
      : namesakes && (boardOf(room).colour?.(room, seat as Seat) ?? seat + 1);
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
