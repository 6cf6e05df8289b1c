import type { Position, Spot } from "../types";
import { blockAt, type Direction, STEP } from "./strokes";
import type { Hand } from "./useHand";
import { rightwards, towards } from "./viewpoint";

const ARROWS: Record<string, [across: number, up: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

export function openSpots(position: Position): Spot[] {
  return position.levels
    .slice(0, position.open_levels)
    .flatMap((_, level) => [0, 1, 2].map((slot) => ({ level, slot })))
    .filter((spot) => blockAt(position, spot) !== null);
}

/** The nearest block that way, over any gap. With no block marked yet, one half-way up. */
function neighbour(position: Position, from: Spot | null, across: number, up: number) {
  const { level, slot } = from ?? { level: position.open_levels >> 1, slot: 1 };
  const thatWay = (to: Spot) =>
    up ? (to.level - level) * up > 0 : to.level === level && (to.slot - slot) * across > 0;
  const far = (to: Spot) => 3 * Math.abs(to.level - level) + Math.abs(to.slot - slot);
  return openSpots(position)
    .filter((to) => !from || thatWay(to))
    .sort((a, b) => far(a) - far(b))[0];
}

function take(event: KeyboardEvent, hand: Hand, position: Position, azimuth: number): boolean {
  const { spot } = hand;
  const [across = 0, up = 0] = ARROWS[event.key] ?? [];
  if (up && event.shiftKey) {
    const direction = (-up * towards(azimuth, spot?.level ?? 0)) as Direction;
    if (!event.repeat) hand.stroke({ ...STEP, direction });
  } else if (across || up) {
    const next = neighbour(position, spot, across * rightwards(azimuth, spot?.level ?? 0), up);
    if (next) hand.select(next);
  } else if (event.key === "Backspace") hand.pushBack();
  else if (event.key.toLowerCase() === "f") hand.setFirm(!hand.firm);
  else if (confirms(event) && spot) hand.tryBlock(spot);
  else return false;
  return true;
}

function place(event: KeyboardEvent, hand: Hand, { landing }: Position, azimuth: number): boolean {
  const { aim } = hand;
  if (!aim || !landing) return false;
  const [across = 0, up = 0] = ARROWS[event.key] ?? [];
  if (up) hand.setAim({ offset: aim.offset - up * towards(azimuth, landing.level) });
  else if (across && event.shiftKey) hand.setAim({ angle: aim.angle - across });
  else if (across) {
    const step = across * rightwards(azimuth, landing.level);
    hand.setAim({ slot: landing.slots[landing.slots.indexOf(aim.slot) + step] ?? aim.slot });
  } else if (confirms(event)) hand.place();
  else return false;
  return true;
}

/** A button answers these keys by itself. */
function confirms({ key, repeat, target }: KeyboardEvent): boolean {
  return (key === "Enter" || key === " ") && !repeat && !(target instanceof HTMLButtonElement);
}

/** The same keys serve the picture and the text view. */
export function playByKey(event: KeyboardEvent, hand: Hand, position: Position, azimuth: number) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (hand.job === "watch") {
    if (confirms(event) || (event.key in ARROWS && !event.repeat)) hand.tooSoon();
  } else if ((hand.job === "take" ? take : place)(event, hand, position, azimuth))
    event.preventDefault();
}
