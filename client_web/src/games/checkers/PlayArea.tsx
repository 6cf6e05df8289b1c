import { Button } from "../../ui/controls/Button";
import type { PlayAreaProps, RoomOf } from "../game";
import { Prompt } from "../Prompt";
import { Board } from "./Board";
import { inputErrors, t } from "./texts";
import { type MoveInput, useMoveInput } from "./useMoveInput";
import { explainHuff, logLine } from "./words";

/** What the player should do next. The spoken form names the squares that the board marks. */
function instruction(
  { position, history }: RoomOf<"checkers">,
  input: MoveInput,
): [shown?: string, said?: string] {
  const { offenders, must_capture } = position;
  if (!input.active) return offenders.length ? [t.offenderAwaited] : [];
  if (offenders.length) return [t.pickOffender, inputErrors.huffFirst(offenders)];
  const landings = input.targets.length ? inputErrors.landOn(input.targets) : undefined;
  if (input.path.length > 1)
    return input.end ? [t.goOnOrEnd] : [t.goOn, `${t.goOnShort} ${landings}`];
  if (input.path.length) return [t.pickSquare, landings];
  if (must_capture) return [t.mustCapture, inputErrors.captureWith(input.ringed)];
  return history.length < 2 ? [t.pickPiece, ""] : [];
}

export function PlayArea(props: PlayAreaProps<RoomOf<"checkers">>) {
  const { room, sent } = props;
  const input = useMoveInput(props);
  const [detail, spoken] = instruction(room, input);
  const last = room.history.at(-1)?.play;
  const sentText = sent?.type === "move_piece" ? sent.move : "";
  const lastMove = last && t.lastMove(logLine(last));
  const news = sent ? sentText : detail ? "" : explainHuff(room, props.seat) || lastMove;
  return (
    <>
      <Board {...props} input={input} />
      <Prompt {...props} {...{ news, detail }} spoken={sent ? "" : spoken} error={input.error}>
        {input.active && input.path.length > 1 && (
          <Button look="small" onClick={input.drop}>
            {t.startOver}
          </Button>
        )}
        {input.end && (
          <Button look="primary" onClick={input.end}>
            {t.endMove}
          </Button>
        )}
      </Prompt>
    </>
  );
}
