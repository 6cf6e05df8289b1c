import type { TournamentView } from "../../net/wire";
import type { CupMatch } from "../model/matches";
import { whyPlayedAgain } from "./playedAgain";
import { reasonsToPlayAgain } from "./texts";

/** Tells a called player that this is not the call that they have answered already. */
export function PlayedAgainNotice(props: CupMatch & { tournament: TournamentView }) {
  const why = whyPlayedAgain(props.tournament, props);
  return why && <p class="notice played-again">{reasonsToPlayAgain[why]}</p>;
}
