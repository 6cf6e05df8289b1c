import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Note, TournamentView, TournamentYou } from "../../net/wire";
import { play } from "../../ui/browser/sound";
import { useOnIncrease } from "../../ui/hooks/useOnIncrease";
import { toast } from "../../ui/messages/toasts";
import { useCallsFrom } from "../calls/CallBanners";
import { originOf } from "../model/lines";
import { allMatches, playersOf } from "../model/matches";
import { signedBy } from "./signedBy";

const FOR_EVERYBODY: Note["kind"][] = [
  "draw",
  "redraw",
  "swap",
  "reseed_dropped",
  "correction",
  "final_replay",
  "final_lot",
  "paired_again",
  "rounds_set",
  "play_off",
  "podium_lot",
];

/** The record's words are kept out of the first screen, as a friendly game never needs them. */
const loadWords = () => import("./noteText").catch(() => null);

function concerns(tournament: TournamentView, you: TournamentYou, note: Note): boolean {
  const { origin } = originOf(tournament.record, note);
  const match = tournament.cups[note.cup ?? -1]?.matches[note.match ?? -1];
  const named = [...note.entries, ...(match ? playersOf(match) : [])];
  if (named.includes(you.entry ?? -1)) return true;
  return FOR_EVERYBODY.includes(origin.kind) && !signedBy(you, tournament, note);
}

/** This player's matches, as a text that changes with any opponent, call or result. */
function ownMatches({ cups }: TournamentView, entry: number): string {
  return allMatches(cups)
    .filter(({ match }) => playersOf(match).includes(entry))
    .map(({ cup, match }) => [cup.id, match.id, match.status, match.attempt, playersOf(match)])
    .join(";");
}

/** Announces draws, reseeds, and this player's rulings and calls, on whichever page is open. */
export function useNotifications(
  tournament: TournamentView | undefined,
  you: TournamentYou | undefined,
): void {
  const previous = useRef(tournament);
  useEffect(() => void (tournament && loadWords()), [tournament?.id]);
  useOnIncrease(tournament?.record.length, (from) => {
    if (!tournament || !you) return;
    // An undoing reaches people whom its line does not name, such as the next opponent.
    const [before, entry] = [previous.current ?? tournament, you.entry ?? -1];
    const affected = ownMatches(before, entry) !== ownMatches(tournament, entry);
    for (const note of tournament.record.slice(from)) {
      const undoing = note.kind === "undo" || note.kind === "reinstatement";
      if (note.kind === "announcement") play("call");
      else if (concerns(tournament, you, note) || (undoing && affected)) {
        void loadWords().then((words) => words && toast(words.noteText(tournament, note)));
      }
    }
  });
  useLayoutEffect(() => {
    previous.current = tournament;
  });
  useCallsFrom(tournament);
}
