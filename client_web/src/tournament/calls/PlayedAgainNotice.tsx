import type { MatchProps } from "../model/matches";
import { whyPlayedAgain } from "./playedAgain";
import { reasonsToPlayAgain } from "./texts";

/** Tells a called player that this is not the call that they have answered already. */
export function PlayedAgainNotice(props: MatchProps) {
  const why = whyPlayedAgain(props.tournament, props);
  return why && <p class="notice played-again">{reasonsToPlayAgain[why]}</p>;
}
