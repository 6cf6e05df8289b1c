import type { JengaView } from "../../../net/wire";
import type { Spot } from "../tower";
import { blockAt, WHOLE_STROKE } from "./strokes";
import type { MoveInput } from "./useMoveInput";
import { type Direction, rightwards, towards } from "./viewpoint";

const ARROWS: Record<string, [across: number, up: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

export function openSpots(position: JengaView): Spot[] {
  return position.levels
    .slice(0, position.open_levels)
    .flatMap((_, level) => [0, 1, 2].map((slot) => ({ level, slot })))
    .filter((spot) => blockAt(position, spot) !== null);
}

/** The nearest block that way, over any gap. With no block marked yet, one half-way up. */
function neighbour(position: JengaView, from: Spot | null, across: number, up: number) {
  const { level, slot } = from ?? { level: position.open_levels >> 1, slot: 1 };
  const thatWay = (to: Spot) =>
    up ? (to.level - level) * up > 0 : to.level === level && (to.slot - slot) * across > 0;
  const far = (to: Spot) => 3 * Math.abs(to.level - level) + Math.abs(to.slot - slot);
  return openSpots(position)
    .filter((to) => !from || thatWay(to))
    .sort((a, b) => far(a) - far(b))[0];
}

function takeByKey(
  event: KeyboardEvent,
  input: MoveInput,
  position: JengaView,
  azimuth: number,
): boolean {
  const { spot } = input;
  const [across = 0, up = 0] = ARROWS[event.key] ?? [];
  if (up && event.shiftKey) {
    const direction = (-up * towards(azimuth, spot?.level ?? 0)) as Direction;
    if (spot && !event.repeat) input.stroke(spot, { ...WHOLE_STROKE, direction });
  } else if (across || up) {
    const next = neighbour(position, spot, across * rightwards(azimuth, spot?.level ?? 0), up);
    if (next) input.select(next);
  } else if (event.key === "Backspace") input.pushBack();
  else if (event.key.toLowerCase() === "f") input.setFirm(!input.firm);
  else if (confirms(event) && spot) input.tryBlock(spot);
  else return false;
  return true;
}

function layByKey(
  event: KeyboardEvent,
  input: MoveInput,
  { landing }: JengaView,
  azimuth: number,
): boolean {
  const { aim } = input;
  if (!aim || !landing) return false;
  const [across = 0, up = 0] = ARROWS[event.key] ?? [];
  if (up) input.setAim({ offset: aim.offset - up * towards(azimuth, landing.level) });
  else if (across && event.shiftKey) input.setAim({ angle: aim.angle - across });
  else if (across) {
    const step = across * rightwards(azimuth, landing.level);
    input.setAim({ slot: landing.slots[landing.slots.indexOf(aim.slot) + step] ?? aim.slot });
  } else if (confirms(event)) input.place();
  else return false;
  return true;
}

/** Whether this is Enter or Space outside a button, which would handle them itself. */
function confirms({ key, repeat, target }: KeyboardEvent): boolean {
  return (key === "Enter" || key === " ") && !repeat && !(target instanceof HTMLButtonElement);
}

/** Handles a key, in the picture or in the text view. */
export function playByKey(
  event: KeyboardEvent,
  input: MoveInput,
  position: JengaView,
  azimuth: number,
) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (input.mode === "watch") {
    if (confirms(event) || (event.key in ARROWS && !event.repeat)) input.rejectOutOfTurn();
  } else if ((input.mode === "take" ? takeByKey : layByKey)(event, input, position, azimuth))
    event.preventDefault();
}
