import { useState } from "preact/hooks";
import type { Games, JengaView } from "../../../net/wire";
import type { PlayAreaProps, RoomOf } from "../../game";
import type { InputError } from "../../Prompt";
import { commonErrors, useInputError } from "../../useInputError";
import type { Spot } from "../tower";
import { SLOTS } from "../tower";
import { learn } from "./lessons";
import { type Aim, blockAt, clamp, forceOf, STEP, type Stroke, sameSpot } from "./strokes";

/** What this viewer is doing to the tower. Gestures, keys and buttons all act through it. */
export interface MoveInput {
  mode: "watch" | "take" | "place";
  /** False while a move is on its way or being played out. */
  ready: boolean;
  /** The slide that the server has yet to play out: only it knows how far the block will go. */
  underWay: Stroke | null;
  /** The one block that a stroke would move. */
  spot: Spot | null;
  aim: Aim | null;
  firm: boolean;
  error: InputError | null;
  /** Tells a player who reaches for the tower in the other's turn why nothing happens. */
  rejectOutOfTurn(): void;
  select(spot: Spot): void;
  tryBlock(spot: Spot): void;
  stroke(stroke: Stroke): void;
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
  if (move?.type === "stroke") return move;
  if (move?.type !== "push_back" || !held) return null;
  return { ...STEP, direction: held.out > 0 ? -1 : 1, distance: Math.round(Math.abs(held.out)) };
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
  const { cursor, firm = false, offset = 0, angle = 0 } = intent;
  const spot = mode === "take" ? (held ?? (cursor && isOpen(cursor) ? cursor : null)) : null;
  const slots = mode === "place" && landing ? landing.slots : [];
  const slot = [intent.slot, 1, ...slots].find((each) => slots.includes(each ?? -1));
  const aim = slot === undefined ? null : { slot, offset, angle };
  const rejectOutOfTurn = () => seat !== null && !mine && showError(commonErrors.notYourTurn);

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
      if (!held && isOpen(tried)) {
        intend({ cursor: tried, firm: false });
        learn("tap");
      }
      // For any other block, the server's refusal says why not.
      const slot = SLOTS[tried.slot];
      if (slot !== undefined) move({ type: "try_block", level: tried.level, slot });
    },
    stroke(stroke) {
      const slot = SLOTS[spot?.slot ?? -1];
      if (!ready || !spot || slot === undefined) return;
      const force = forceOf(stroke.speed, firm, limits);
      move({ type: "stroke", level: spot.level, slot, ...stroke, force });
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
      learn("aim");
      move({ type: "place", ...aim, slot });
    },
  };
}
