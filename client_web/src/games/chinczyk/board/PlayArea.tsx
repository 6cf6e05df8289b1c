import { useEffect } from "preact/hooks";
import type { ChinczykOption } from "../../../net/wire";
import type { PlayAreaProps, RoomOf } from "../../game";
import { Prompt } from "../../Prompt";
import { commonErrors, useInputError } from "../../useInputError";
import { PawnToken } from "../PawnShape";
import { paintOf } from "../paints";
import { t as common, refusals } from "../texts";
import { describeOption, placingOf } from "../words";
import { Board, distinct } from "./Board";
import { Finished } from "./Finished";
import { instruction, news, whyBlocked } from "./instruction";
import { t } from "./texts";

/** Long enough to read the die before a move without a choice plays itself. */
const ONLY_MOVE_MS = 600;

export function PlayArea(props: PlayAreaProps<RoomOf<"chinczyk">>) {
  const { room, ahead, seat, sent, move } = props;
  const { options, die, blocked, classic } = room.position;
  const [error, showError] = useInputError(room);
  const mine = room.turn !== null && room.turn.seat === seat;
  // The server plays a classic game's only move, so a tap would only race it.
  const forced = mine && typeof classic?.forced === "number";
  const busy = sent !== null || ahead !== undefined || forced;
  const choosing = mine && distinct(options).length > 1;
  // After a roll by the server the player must act, or a deserted tab would never lose on time.
  const last = room.history.at(-1)?.play;
  const onlyMove =
    mine && !choosing && last?.type === "rolled" && !last.auto ? options[0] : undefined;

  useEffect(() => {
    if (!onlyMove || busy) return;
    const timer = setTimeout(() => move({ type: "move_pawn", pawn: onlyMove.pawn }), ONLY_MOVE_MS);
    return () => clearTimeout(timer);
  }, [onlyMove, busy, move]);

  /** Handles a tap on a pawn, or on the die if `pawn` is null. */
  function touch(pawn: number | null): void {
    if (seat === null || busy) return;
    const option = options.find((each) => each.pawn === pawn);
    const obstacles = blocked.filter((each) => each.pawn === pawn);
    if (!mine) showError(commonErrors.notYourTurn);
    else if (pawn === null) die === null ? move({ type: "roll" }) : showError(refusals.must_move);
    else if (die === null) showError(refusals.must_roll);
    else if (option) move({ type: "move_pawn", pawn: option.pawn });
    else showError(whyBlocked(room, obstacles));
  }

  const offered = mine && !forced ? distinct(options) : [];
  const describeChoice = (option: ChinczykOption) => describeOption(room.position, option);
  const detail = instruction(room, seat, choosing);
  const choices = offered.map(
    (option) => `${common.pawn(option.pawn + 1)}: ${describeChoice(option)}.`,
  );
  const placing = room.turn && placingOf(room.position, seat);
  return (
    <>
      <Board {...props} touch={placing ? () => {} : touch} />
      {placing ? (
        <Finished {...placing} />
      ) : (
        <Prompt
          {...props}
          news={news(room, seat)}
          detail={detail}
          spoken={choosing ? [detail, ...choices].join(" ") : detail}
          error={busy ? null : error}
        >
          {/* The first button stays for the whole game and is never `disabled`, so it keeps the focus. */}
          {seat !== null &&
            [...(offered.length ? offered : [null]).entries()].map(([index, option]) => (
              <button
                key={index}
                type="button"
                class="button primary"
                aria-disabled={!mine || busy}
                aria-label={option ? common.pawn(option.pawn + 1) : undefined}
                aria-description={option ? describeChoice(option) : undefined}
                onClick={() => mine && touch(option?.pawn ?? null)}
              >
                {option ? (
                  <PawnToken paint={paintOf(room, seat)} number={option.pawn + 1} />
                ) : (
                  t.roll
                )}
              </button>
            ))}
        </Prompt>
      )}
    </>
  );
}
