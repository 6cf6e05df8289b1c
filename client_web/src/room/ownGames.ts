/** The games that this device has played in, for the home page. */
import { useEffect } from "preact/hooks";
import { gameNamed } from "../games";
import type { RoomView, Seat } from "../net/wire";
import { storedSignal } from "../storage";
import { forgetRecent, useRecent } from "../ui/page/recent";
import { placeOf } from "./seats/places";

const MOST_KEPT = 30;

/** The newest first. */
export const finishedGames = storedSignal<
  { id: string; game: string; players: string; at: number }[]
>("finished", []);

function playersOf(room: RoomView): string {
  return room.seats.map(({ name }) => name).join(" – ");
}

export function isOpen({ phase }: RoomView): boolean {
  return phase === "waiting" || phase === "playing";
}

/** Takes a closed room off "Carry on", and lists it if it has moves to replay. */
export function fileAway(room: RoomView): void {
  const { id, rules, history } = room;
  forgetRecent(id);
  const known = finishedGames.peek();
  if (!history.length || known.some((each) => each.id === id)) return;
  const game = { id, game: rules.game, players: playersOf(room), at: Date.now() };
  finishedGames.value = [game, ...known].slice(0, MOST_KEPT);
}

export function useOwnGame(room: RoomView, seat: Seat | null): void {
  const [own, open] = [seat !== null, isOpen(room)];
  const label = `${gameNamed(room.rules.game).words.name}: ${playersOf(room)}`;
  useRecent(`/r/${room.id}`, label, own && open && !placeOf(room, seat));
  useEffect(() => {
    if (own && !open) fileAway(room);
  }, [own, open, room]);
}
