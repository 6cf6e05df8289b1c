import type { ComponentChildren } from "preact";
import { wordsFor } from "../../rulings/formatWords";
import { RulingButton } from "../../rulings/RulingButton";
import type { CupProps } from "../../tournament/model/cups";
import { cupName } from "../../tournament/model/names";
import { roundName } from "../../tournament/model/roundName";
import { useCommand } from "../../ui/commands/useCommand";
import { Button } from "../../ui/controls/Button";
import { isEarlierRoundOpen, lastPaired } from "./progress";
import { StartButton } from "./StartButton";
import { equalsText, TiedPodium } from "./TiedPodium";
import { noPairing, t } from "./texts";

interface Matter {
  what: string;
  where: string;
  action: ComponentChildren;
}

/** Why a whole cup stands still until its judge acts, if it does. */
export function cupMatter(props: CupProps): Matter | null {
  const { tournament, cup } = props;
  const { pairing, next_round: round } = cup;
  const where = (detail = "") => [cupName(cup), detail].filter(Boolean).join(" · ");
  if (cup.status === "tied") {
    const action = <TiedPodium {...props} />;
    return { what: wordsFor(cup).tied, where: where(equalsText(tournament, cup)), action };
  }
  if (pairing && pairing !== "working") {
    const action = <NoPairing {...props} />;
    return { what: noPairing[pairing], where: where(roundName(cup, lastPaired(cup) + 1)), action };
  }
  // Where everybody plays each round, everybody waits for its start. The first follows the draw.
  if (cup.round_count && round && round > 1 && !cup.on_break && !isEarlierRoundOpen(cup, round)) {
    const action = <StartButton key={round} {...props} round={round} action={t.startIt} />;
    return { what: t.roundWaits(roundName(cup, round)), where: where(), action };
  }
  return null;
}

/** The judge's choice when the next round could not be paired. */
function NoPairing({ tournament, cup }: CupProps) {
  const [run, busy] = useCommand(tournament.id);
  const played = lastPaired(cup);
  const pair = { type: "pair_round", cup: cup.id, round: played + 1 } as const;
  const shared = { stream: tournament.id, subject: cupName(cup), reason: "schedule" } as const;
  return (
    <div class="row">
      {cup.pairing === "rematch_needed" && (
        <RulingButton {...shared} action={t.allowRematch} command={{ ...pair, rematches: true }}>
          <p>{t.allowRematchHint}</p>
        </RulingButton>
      )}
      {cup.pairing === "failed" && (
        <Button look="small" disabled={busy} onClick={() => run({ ...pair, reason: "technical" })}>
          {t.tryAgain}
        </Button>
      )}
      <RulingButton
        {...shared}
        action={t.endCup}
        command={{ type: "set_rounds", cup: cup.id, rounds: played }}
      >
        <p>{t.endCupHint(played)}</p>
      </RulingButton>
    </div>
  );
}
