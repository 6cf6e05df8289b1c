import type { JengaView } from "../../../net/wire";
import { type Aim, type Direction, STEP } from "../input/strokes";
import type { MoveInput } from "../input/useMoveInput";
import { rightwards, towards } from "../input/viewpoint";
import { t } from "./texts";

interface Props {
  input: MoveInput;
  position: JengaView;
  azimuth: number;
}

interface ActionProps {
  label: string;
  primary?: boolean;
  pressed?: boolean;
  repeats?: boolean;
  enabled: boolean;
  onClick(): void;
}

/** A button that is never `disabled`, which would drop the keyboard's focus at every move. */
function Action({ label, primary, pressed, repeats, enabled, onClick }: ActionProps) {
  return (
    <button
      type="button"
      class={`button small ${primary ? "primary" : ""}`}
      aria-pressed={pressed}
      aria-disabled={!enabled}
      data-repeats={repeats || undefined}
      onClick={() => enabled && onClick()}
    >
      {label}
    </button>
  );
}

/** Buttons for every move that a gesture can make. */
export function MoveButtons(props: Props) {
  const { spot, aim } = props.input;
  if (aim) return <AimControls {...props} aim={aim} />;
  return spot && <SlideButtons {...props} level={spot.level} />;
}

function SlideButtons({
  input,
  position: { held, can_push_back },
  azimuth,
  level,
}: Props & { level: number }) {
  // The button that began the slide continues it, so pressing it again takes the block out.
  const slide = (direction: Direction, label: string) => {
    const back = held !== null && held.out * direction < 0;
    return (
      <Action
        label={back ? t.pushBack : held ? t.further : label}
        primary={held !== null && !back}
        repeats={!back}
        enabled={input.ready && (!back || can_push_back)}
        onClick={() => (back ? input.pushBack() : input.stroke({ ...STEP, direction }))}
      />
    );
  };
  const near = towards(azimuth, level);
  return (
    <div class="jenga-buttons">
      {slide(near, t.pull)}
      {slide(-near as Direction, t.push)}
      <Action
        label={t.firm}
        pressed={input.firm}
        enabled
        onClick={() => input.setFirm(!input.firm)}
      />
    </div>
  );
}

function AimControls({ input, position: { landing, limits }, azimuth, aim }: Props & { aim: Aim }) {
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
        onInput={(event) => input.setAim({ [name]: event.currentTarget.valueAsNumber * sign })}
      />
    </label>
  );
  return (
    <div class="jenga-buttons aiming">
      {slider("offset", limits.offset, " mm", rightwards(azimuth, level + 1))}
      {slider("angle", limits.angle, "°", -1)}
      {slots.map((slot, index) => (
        <Action
          key={slot}
          label={t.slotNames[index] ?? ""}
          pressed={slot === aim.slot}
          enabled={landing?.slots.includes(slot) === true}
          onClick={() => input.setAim({ slot })}
        />
      ))}
      <Action label={t.place} primary enabled={input.ready} onClick={input.place} />
    </div>
  );
}
