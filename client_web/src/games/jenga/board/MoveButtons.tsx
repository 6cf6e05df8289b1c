import type { JengaView } from "../../../net/wire";
import { playByKey } from "../input/keys";
import { feelAt, outwards, sameSpot, WHOLE_STROKE } from "../input/strokes";
import type { MoveInput } from "../input/useMoveInput";
import { t } from "./texts";

interface Props {
  input: MoveInput;
  position: JengaView;
  azimuth: number;
}

interface Action {
  label: string;
  /** Whether it is what the screen advises. */
  lit?: boolean;
  act(): void;
}

/** The way back on the left and the way on on the right. Force takes two presses, and is never lit. */
function actionsFor({ input, position, azimuth }: Props): [left?: Action, right?: Action] {
  const { advice, held, felt, can_push_back } = position;
  const { spot, firm } = input;
  if (input.aim) return [undefined, { label: t.place, lit: true, act: input.place }];
  if (!spot) return [];
  const direction = outwards(position, spot, azimuth);
  const act = () => input.stroke(spot, { ...WHOLE_STROKE, direction });
  if (firm) {
    return [
      { label: t.ratherNot, lit: true, act: () => input.setFirm(false) },
      { label: t.yank, act },
    ];
  }
  const force = { label: t.force, act: () => input.setFirm(true) };
  const back = { label: t.pushBack, lit: advice === "push_back", act: input.pushBack };
  const lit = advice === "pull" && sameSpot(spot, held ?? felt.at(-1) ?? null);
  const pull = { label: t.pull, lit, act };
  if (feelAt(position, spot) !== "stuck") return [can_push_back ? back : undefined, pull];
  return [force, held ? (can_push_back ? back : pull) : undefined];
}

/** At most two buttons, in the corners beside the tower's foot. */
export function MoveButtons(props: Props) {
  const { input, position, azimuth } = props;
  const button = (action: Action | undefined, side: string) =>
    action && (
      <button
        key={side}
        type="button"
        class={`button small ${side} ${action.lit ? "primary" : ""}`}
        // Not `disabled`, which would drop the keyboard's focus at every move.
        aria-disabled={!input.ready}
        onClick={() => input.ready && action.act()}
        onKeyDown={(event) => input.aim && playByKey(event, input, position, azimuth)}
      >
        {action.label}
      </button>
    );
  const [left, right] = actionsFor(props);
  return (
    <div class="jenga-buttons">
      {button(left, "left")}
      {button(right, "right")}
    </div>
  );
}
