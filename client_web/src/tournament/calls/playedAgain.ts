import type { TournamentView } from "../../net/wire";
import { isRepeatedFinal } from "../knockout/final";
import { linesInForce, undoesInRoom } from "../model/lines";
import type { CupMatch } from "../model/matches";

/** Why the players of an unfinished match meet again. Null for their first game. */
export function whyPlayedAgain({ record }: TournamentView, { cup, match }: CupMatch) {
  const lines = linesInForce(record).flatMap(([, note]) =>
    note.cup === cup.id && !undoesInRoom(note) ? note : [],
  );
  // A match that was voided since may have other players.
  const last = lines
    .filter(({ kind, match: about, voided }) =>
      about === match.id ? kind === "replay" || kind === "undo" : voided.includes(match.id),
    )
    .at(-1);
  if (match.games.length > 0) return "afterTie";
  // An undone result sends a table's players back to their game, but a room's to a new one.
  const restarted = last?.kind === "undo" && last.undoes === null && match.room !== null;
  if (last?.match === match.id && (last.kind === "replay" || restarted)) return "byRuling";
  return isRepeatedFinal(cup, match) ? "afterTiedFinal" : null;
}
