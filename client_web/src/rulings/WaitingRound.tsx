import type { CupMatch } from "../tournament/model/matches";
import { roundName } from "../tournament/model/roundName";
import { t } from "./texts";

/** What a change to an earlier result does to a round that was paired from it and has not begun. */
export function WaitingRound({ cup, match, dropped }: CupMatch & { dropped: boolean }) {
  const round = cup.waiting_round;
  if (round === null || round <= match.round) return null;
  return <p class="notice">{(dropped ? t.pairsDropped : t.pairsKept)(roundName(cup, round))}</p>;
}
