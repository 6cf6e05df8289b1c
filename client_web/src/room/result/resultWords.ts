import { boardOf } from "../../games";
import type { RoomView, Seat } from "../../net/wire";
import { placeOf } from "../seats/places";
import { endings, t } from "../texts";

export function resultWords(room: RoomView, seat: Seat | null): [headline: string, detail: string] {
  const { outcome, favoured } = room;
  if (!outcome)
    return room.ended_by_organiser ? [t.endedByOrganiser, t.nobodyLoses] : [t.cancelled, ""];
  const name = (of: Seat) => room.seats[of]?.name ?? "";
  const game = boardOf(room);
  const onTheBoard = game.endings[outcome.reason];
  const why = onTheBoard
    ? `${game.aboutLastPlay?.(room, seat) ?? ""} ${onTheBoard}`.trim()
    : (endings[outcome.reason] ?? "");
  if (outcome.winner !== null) {
    const place = outcome.order && placeOf(room, seat);
    if (place && place > 1) return [t.yourPlace(place), `${t.wins(name(outcome.winner))}.`];
    return [outcome.winner === seat ? t.youWin : t.wins(name(outcome.winner)), why];
  }
  if (!room.tied) return [t.noWinner, why];
  return [t.tie, favoured === null ? why : `${why} ${t.tieCountsFor(name(favoured))}`];
}
