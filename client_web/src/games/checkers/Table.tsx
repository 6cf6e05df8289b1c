import { Button } from "../../ui/controls/Button";
import type { TableProps } from "../game";
import { Prompt } from "../Prompt";
import { Board } from "./Board";
import { slips, t } from "./texts";
import type { CheckersRoom } from "./types";
import { type Hand, useHand } from "./useHand";
import { written } from "./words";

/** What is shown, and what is said, where that must name the squares that the board marks. */
function advice({ position, history }: CheckersRoom, hand: Hand): [shown?: string, said?: string] {
  const { offenders, must_capture } = position;
  if (!hand.active) return offenders.length ? [t.offenderAwaited] : [];
  if (offenders.length) return [t.pickOffender, slips.huffFirst(offenders)];
  const landings = hand.targets.length ? slips.landOn(hand.targets) : undefined;
  if (hand.path.length > 1)
    return hand.end ? [t.goOnOrEnd] : [t.goOn, `${t.goOnShort} ${landings}`];
  if (hand.path.length) return [t.pickSquare, landings];
  if (must_capture) return [t.mustCapture, slips.captureWith(hand.ringed)];
  return history.length < 2 ? [t.pickPiece, ""] : [];
}

export function Table(props: TableProps<CheckersRoom>) {
  const { room, sent } = props;
  const hand = useHand(props);
  const [detail, spoken] = advice(room, hand);
  const last = room.history.at(-1)?.play;
  const news = sent ? String(sent.move ?? "") : !detail && last ? t.lastMove(written(last)) : "";
  return (
    <>
      <Board {...props} hand={hand} />
      <Prompt {...props} {...{ news, detail }} spoken={sent ? "" : spoken} slip={hand.slip}>
        {hand.active && hand.path.length > 1 && (
          <Button look="small" onClick={hand.drop}>
            {t.startOver}
          </Button>
        )}
        {hand.end && (
          <Button look="primary" onClick={hand.end}>
            {t.endMove}
          </Button>
        )}
      </Prompt>
    </>
  );
}
