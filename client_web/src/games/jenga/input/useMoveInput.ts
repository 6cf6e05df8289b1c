import { useState } from "preact/hooks";
import type { Games, JengaView } from "../../../net/wire";
import type { PlayAreaProps, RoomOf } from "../../game";
import type { InputError } from "../../Prompt";
import { commonErrors, useInputError } from "../../useInputError";
import type { Spot } from "../tower";
import { SLOTS } from "../tower";
import { type Aim, blockAt, clamp, type Stroke, sameSpot, WHOLE_STROKE } from "./strokes";

/** What this viewer is doing to the tower. Gestures, keys and buttons all act through it. */
export interface MoveInput {
  mode: "watch" | "take" | "place";
  /** False while a move is on its way or being played out. */
  ready: boolean;
  /** The slide that the server has yet to play out: only it knows how far the block will go. */
  underWay: Stroke | null;
  /** The marked block, which the buttons and keys move. */
  spot: Spot | null;
  aim: Aim | null;
  /** Whether the player has chosen to force the marked block. It lasts for one stroke. */
  firm: boolean;
  error: InputError | null;
  /** Tells a player who reaches for the tower in the other's turn why nothing happens. */
  rejectOutOfTurn(): void;
  select(spot: Spot): void;
  tryBlock(spot: Spot): void;
  stroke(spot: Spot, stroke: Stroke): void;
  pushBack(): void;
  setFirm(firm: boolean): void;
  setAim(changes: Partial<Aim>): void;
  place(): void;
}

interface Intent extends Partial<Aim> {
  turn: number;
  cursor?: Spot;
  firm?: boolean;
}

function slideOf(move: Games["jenga"]["move"] | null, held: JengaView["held"]): Stroke | null {
  if (move?.type === "stroke" || move?.type === "gentle_stroke")
    return { ...WHOLE_STROKE, ...move };
  if (move?.type !== "push_back" || !held) return null;
  return {
    ...WHOLE_STROKE,
    direction: held.out > 0 ? -1 : 1,
    distance: Math.round(Math.abs(held.out)),
  };
}

export function useMoveInput({
  room,
  seat,
  sent,
  move,
}: PlayAreaProps<RoomOf<"jenga">>): MoveInput {
  const { position } = room;
  const { held, landing, turns, open_levels, limits } = position;
  const [kept, keep] = useState<Intent>({ turn: turns });
  const intent = kept.turn === turns ? kept : { turn: turns };
  const intend = (changes: Partial<Intent>) => keep({ ...intent, ...changes });

  const [error, showError] = useInputError(room);

  const mine = seat !== null && room.turn?.seat === seat;
  const mode = !mine ? "watch" : landing ? "place" : "take";
  const ready = mine && !sent && !room.pending;
  const isOpen = (spot: Spot) => spot.level < open_levels && blockAt(position, spot) !== null;
  const { cursor = position.felt.at(-1), offset = 0, angle = 0 } = intent;
  const spot = mode === "take" ? (held ?? (cursor && isOpen(cursor) ? cursor : null)) : null;
  const firm = spot !== null && intent.firm === true;
  const slots = mode === "place" && landing ? landing.slots : [];
  const slot = [intent.slot, 1, ...slots].find((each) => slots.includes(each ?? -1));
  const aim = slot === undefined ? null : { slot, offset, angle };
  const rejectOutOfTurn = () => seat !== null && !mine && showError(commonErrors.notYourTurn);

  /** Marks the block, if it may be taken. For any other, the server's refusal says why not. */
  function reachFor(reached: Spot) {
    intend({ firm: false, ...(!held && isOpen(reached) && { cursor: reached }) });
    return { level: reached.level, slot: SLOTS[reached.slot] ?? 0 };
  }

  return {
    mode,
    ready,
    underWay: mine ? slideOf(sent ?? room.pending, held) : null,
    spot,
    aim,
    firm,
    error,
    rejectOutOfTurn,
    select(cursor) {
      if (!held && isOpen(cursor)) intend({ cursor, firm: false });
    },
    tryBlock(tried) {
      rejectOutOfTurn();
      if (!ready || mode !== "take" || sameSpot(tried, held)) return;
      move({ type: "try_block", ...reachFor(tried) });
    },
    stroke(stroked, { speed, ...slide }) {
      if (!ready || mode !== "take") return;
      const stroke = { ...reachFor(stroked), ...slide };
      if (firm && sameSpot(stroked, spot))
        move({ type: "stroke", ...stroke, speed, force: limits.force });
      else move({ type: "gentle_stroke", ...stroke });
    },
    pushBack() {
      if (ready && held) move({ type: "push_back" });
    },
    setFirm: (firm) => intend({ firm }),
    setAim(changes) {
      if (!ready || !aim) return;
      const next = { ...aim, ...changes };
      intend({
        slot: slots.includes(next.slot) ? next.slot : aim.slot,
        offset: clamp(Math.round(next.offset), -limits.offset, limits.offset),
        angle: clamp(next.angle, -limits.angle, limits.angle),
      });
    },
    place() {
      const slot = SLOTS[aim?.slot ?? -1];
      if (!ready || !aim || slot === undefined) return;
      move({ type: "place", ...aim, slot });
    },
  };
}
