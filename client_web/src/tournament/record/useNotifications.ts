import type { Note, TournamentView, TournamentYou } from "../../net/wire";
import { play } from "../../ui/browser/sound";
import { useOnIncrease } from "../../ui/hooks/useOnIncrease";
import { toast } from "../../ui/messages/toasts";
import { useCallsFrom } from "../calls/CallBanners";
import { noteText } from "./noteText";

const FOR_EVERYBODY: Note["kind"][] = [
  "draw",
  "redraw",
  "swap",
  "reseed_dropped",
  "correction",
  "final_replay",
  "final_lot",
];

function concerns(
  tournament: TournamentView,
  note: Note,
  entry: number | null | undefined,
): boolean {
  const sides = tournament.cups[note.cup ?? -1]?.matches[note.match ?? -1]?.sides ?? [];
  const named = [...note.entries, ...sides.flatMap((side) => side.entry ?? [])];
  return FOR_EVERYBODY.includes(note.kind) || named.includes(entry ?? -1);
}

/** Announces draws, reseeds, and this player's rulings and calls, on whichever page is open. */
export function useNotifications(
  tournament: TournamentView | undefined,
  you: TournamentYou | undefined,
): void {
  useOnIncrease(tournament?.record.length, (from) => {
    if (!tournament) return;
    for (const note of tournament.record.slice(from)) {
      if (note.kind === "announcement") play("call");
      else if (concerns(tournament, note, you?.entry)) toast(noteText(tournament, note));
    }
  });
  useCallsFrom(tournament);
}
