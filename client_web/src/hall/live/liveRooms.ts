/** Which games the hall screen watches, to choose one to show. */

import type { CupView } from "../../net/wire";
import { roundsOf } from "../../tournament/model/matches";

/** A socket may watch 64 streams, and a released one stays watched briefly: twice this must fit. */
const MOST_WATCHED = 24;

/** The rooms that are playing now; if there are too many, those of their cups' latest rounds. */
export function liveRooms(cups: CupView[]): string[] {
  return cups
    .flatMap(({ matches }) => {
      // Not the last match's round: a late entrant's match comes after the final's.
      const last = roundsOf(matches).at(-1) ?? 0;
      return matches.flatMap(({ room, status, round }) =>
        room && status === "playing" ? { room, toGo: last - round } : [],
      );
    })
    .sort((a, b) => a.toGo - b.toGo)
    .slice(0, MOST_WATCHED)
    .map(({ room }) => room);
}
