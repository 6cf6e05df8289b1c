import { useStream } from "../net/streams";
import type { RoomView } from "../net/wire";
import { tieStands, winnerOf } from "../tournament/model/matches";
import { entryName } from "../tournament/model/names";
import { t } from "./texts";

/** In words, how a cup's record of this game differs from the room's, whose log has no rulings. */
export function useRuling({ id, origin, outcome, seats }: RoomView): string | undefined {
  const { view } = useStream<"tournament">(origin && outcome ? origin.tournament : undefined);
  if (!view || !origin || origin.match === null || !outcome) return undefined;
  const match = view.cups[origin.cup]?.matches[origin.match];
  if (match?.room === id) return undefined; // the tournament has yet to hear of the result
  if (!match?.games.some(({ room }) => room === id)) return t.voided;
  const [counted, played] = [winnerOf(match), seats[outcome.winner ?? -1]?.entry];
  if (match.outcome?.type === "tied") return played === undefined ? undefined : t.correctedToTie;
  // Elsewhere a drawn game is followed by another, or by a lot.
  const decisive = played !== undefined || tieStands(match);
  const differs = counted !== null && decisive && counted !== played;
  return differs ? t.corrected(entryName(view, counted)) : undefined;
}
