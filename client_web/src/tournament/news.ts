import { useEffect } from "preact/hooks";
import type { Tournament, TournamentYou } from "../net/protocol";
import { useGrowth } from "../ui/motion";
import { play } from "../ui/sound";
import { toast } from "../ui/toasts";
import { noteText } from "./wording";

let lastCall: string | undefined;

/** Announces draws, reseeds and this player's calls, on whichever page is open. */
export function useNews(tournament: Tournament | undefined, you: TournamentYou | undefined): void {
  useGrowth(tournament?.record.length, (from) => {
    for (const note of tournament?.record.slice(from) ?? []) {
      if (tournament) toast(noteText(tournament, note));
    }
  });
  const room = you?.room;
  useEffect(() => {
    if (!room || room === lastCall) return;
    lastCall = room;
    play("call");
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.([200, 100, 200]);
  }, [room]);
}
