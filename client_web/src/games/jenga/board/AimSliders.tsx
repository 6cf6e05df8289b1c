import type { JengaView } from "../../../net/wire";
import type { MoveInput } from "../input/useMoveInput";
import { rightwards } from "../input/viewpoint";
import { t } from "./texts";

interface Props {
  input: MoveInput;
  position: JengaView;
  azimuth: number;
}

/** Shifts and turns the block that is being laid, for whoever wants to leave a crooked tower. */
export function AimSliders({ input, position: { landing, limits }, azimuth }: Props) {
  const { aim } = input;
  if (!aim || !landing) return null;
  // A slider to the right moves the block to the right, and turns it clockwise.
  const slider = (name: "offset" | "angle", sign: number) => (
    <label>
      {t[name]}
      <input
        type="range"
        min={-limits[name]}
        max={limits[name]}
        value={aim[name] * sign}
        onInput={(event) => input.setAim({ [name]: event.currentTarget.valueAsNumber * sign })}
      />
    </label>
  );
  return (
    <div class="jenga-sliders">
      {slider("offset", rightwards(azimuth, landing.level + 1))}
      {slider("angle", -1)}
    </div>
  );
}
