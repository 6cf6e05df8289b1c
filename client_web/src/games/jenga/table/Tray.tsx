import type { Position } from "../types";
import { type Aim, type Direction, STEP } from "./strokes";
import { t } from "./texts";
import type { Hand } from "./useHand";
import { rightwards, towards } from "./viewpoint";

interface Props {
  hand: Hand;
  position: Position;
  azimuth: number;
}

interface ActionProps {
  label: string;
  primary?: boolean;
  pressed?: boolean;
  enabled: boolean;
  act(): void;
}

/** Never `disabled`, which would drop the keyboard's focus at every move. */
function Action({ label, primary, pressed, enabled, act }: ActionProps) {
  return (
    <button
      type="button"
      class={`button small ${primary ? "primary" : ""}`}
      aria-pressed={pressed}
      aria-disabled={!enabled}
      onClick={() => enabled && act()}
    >
      {label}
    </button>
  );
}

/** Buttons for all that gestures do. */
export function Tray(props: Props) {
  const { spot, aim } = props.hand;
  if (aim) return <Aiming {...props} aim={aim} />;
  return spot && <Sliding {...props} level={spot.level} />;
}

function Sliding({
  hand,
  position: { held, can_push_back },
  azimuth,
  level,
}: Props & { level: number }) {
  // The button that began the slide continues it, so pressing on in one place takes the block out.
  const slide = (direction: Direction, label: string) => {
    const back = held !== null && held.out * direction < 0;
    return (
      <Action
        label={back ? t.pushBack : held ? t.further : label}
        primary={held !== null && !back}
        enabled={hand.ready && (!back || can_push_back)}
        act={() => (back ? hand.pushBack() : hand.stroke({ ...STEP, direction }))}
      />
    );
  };
  const near = towards(azimuth, level);
  return (
    <div class="jenga-tray">
      {slide(near, t.pull)}
      {slide(-near as Direction, t.push)}
      <Action label={t.firm} pressed={hand.firm} enabled act={() => hand.setFirm(!hand.firm)} />
    </div>
  );
}

function Aiming({ hand, position: { landing, limits }, azimuth, aim }: Props & { aim: Aim }) {
  const level = landing?.level ?? 0;
  const slots = rightwards(azimuth, level) > 0 ? [0, 1, 2] : [2, 1, 0];
  // A slider to the right moves the block to the right, and turns it clockwise.
  const slider = (name: "offset" | "angle", most: number, unit: string, sign: number) => (
    <label>
      <span>
        {t[name]} <b aria-hidden="true">{`${aim[name] * sign}${unit}`}</b>
      </span>
      <input
        type="range"
        aria-label={t[name]}
        aria-valuetext={`${aim[name] * sign}${unit}`}
        min={-most}
        max={most}
        value={aim[name] * sign}
        onInput={(event) => hand.setAim({ [name]: event.currentTarget.valueAsNumber * sign })}
      />
    </label>
  );
  return (
    <div class="jenga-tray aiming">
      {slider("offset", limits.offset, " mm", rightwards(azimuth, level + 1))}
      {slider("angle", limits.angle, "°", -1)}
      {slots.map((slot, place) => (
        <Action
          key={slot}
          label={t.places[place] ?? ""}
          pressed={slot === aim.slot}
          enabled={landing?.slots.includes(slot) === true}
          act={() => hand.setAim({ slot })}
        />
      ))}
      <Action label={t.place} primary enabled={hand.ready} act={hand.place} />
    </div>
  );
}
