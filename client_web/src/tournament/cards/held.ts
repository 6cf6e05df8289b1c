/** The people whom this phone holds in one tournament. */
import type { Own, TournamentView, TournamentYou } from "../../net/wire";
import { currentCall, extraGameOf, ownRoom } from "../model/matches";

export interface Held {
  entry: number;
  own: Own;
}

/** The props of whatever a player sees of a tournament. */
export interface Viewer {
  tournament: TournamentView;
  you: TournamentYou;
}

/** The person whom the phone plays for, and then the others. */
export function heldPeople({ entry, own, others }: TournamentYou): Held[] {
  return entry !== null && own ? [{ entry, own }, ...others] : others;
}

export function holderOf(you: TournamentYou, code: string): Held | undefined {
  const card = code.replace(/[^a-z0-9]/gi, "").toUpperCase();
  return heldPeople(you).find(({ own }) => own.card === card);
}

/** Whether a switch would leave a game without its phone. A call to a real table needs none. */
export function isPlaying({ tournament, you }: Viewer): boolean {
  const match = currentCall(tournament, you.entry)?.match;
  const game = match ?? extraGameOf(tournament, you.entry);
  return Boolean(game && ownRoom(game, you.entry)) || match?.status === "playing";
}

/** Whether that card would make a phone that holds somebody become somebody else. */
export function changesPerson(you: TournamentYou, code: string): boolean {
  return you.entry !== null && holderOf(you, code)?.entry !== you.entry;
}
