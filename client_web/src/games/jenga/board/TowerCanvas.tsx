import { type Signal, useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { JengaView } from "../../../net/wire";
import { common } from "../../../ui/texts";
import type { RoomOf } from "../../game";
import { playByKey } from "../input/keys";
import { sameSpot } from "../input/strokes";
import type { MoveInput } from "../input/useMoveInput";
import type { CameraStep } from "../scene/OrbitCamera";
import type { Overlay, TowerRenderer } from "../scene/TowerRenderer";
import { RoundButton } from "./RoundButton";
import { t } from "./texts";

/** `missing`: there is no WebGL, or three.js did not load. `lost`: the context may come back. */
export type CanvasFailure = "missing" | "lost" | null;

const KEYS: Record<string, CameraStep> = {
  a: "left",
  d: "right",
  w: "up",
  s: "down",
  "+": "closer",
  "=": "closer",
  "-": "farther",
};
const ORBITING: CameraStep[] = ["left", "right"];
const BUTTONS: CameraStep[] = ["up", "closer", "down", "farther", ...ORBITING];
const SIGNS = { loose: "✓", tight: "?", stuck: "×" };

interface Props {
  room: RoomOf<"jenga">;
  input: MoveInput;
  hidden: boolean;
  /** Whether the buttons that move the camera are out. */
  more: boolean;
  speed: number;
  onFailure(failure: CanvasFailure): void;
  /** The viewer has come round to another corner of the tower. */
  onOrbit(azimuth: number): void;
}

/** The tower in 3D. It fetches three.js only once it has a WebGL context. */
export function TowerCanvas({ room, input, hidden, more, speed, onFailure, onOrbit }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [renderer, setRenderer] = useState<TowerRenderer | null>(null);
  const overlay = useSignal<Overlay | null>(null);
  const [moving, setMoving] = useState(true);
  const [swiping, setSwiping] = useState(false);

  useEffect(() => {
    const context = canvas.current?.getContext("webgl2", { antialias: true, alpha: true });
    if (!context) return onFailure("missing");
    let made: TowerRenderer | undefined;
    let wanted = true;
    const onDraw = (drawn: Overlay) => {
      overlay.value = drawn;
      setMoving(drawn.moving);
      setSwiping(drawn.swipe !== null);
    };
    import("../scene/TowerRenderer")
      .then(({ TowerRenderer }) => {
        if (!wanted) return;
        made = new TowerRenderer(context, {
          onDraw,
          onOrbit,
          onLoss: (lost) => onFailure(lost ? "lost" : null),
        });
        setRenderer(made);
      })
      .catch(() => wanted && onFailure("missing"));
    return () => {
      wanted = false;
      made?.dispose();
      context.getExtension("WEBGL_lose_context")?.loseContext();
    };
  }, [overlay, onFailure, onOrbit]);

  useLayoutEffect(() => renderer?.show(room, input, speed));

  function press(event: KeyboardEvent) {
    const nudge = KEYS[event.key.toLowerCase()];
    if (!renderer || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === "Escape") renderer.cancelGesture();
    else if (nudge) renderer.nudge(nudge);
    else playByKey(event, input, room.position, renderer.azimuth);
  }

  const keys = { watch: [], take: t.takeKeys, place: t.placeKeys }[input.mode];
  return (
    <>
      <div
        class={`jenga-canvas ${swiping ? "swiping" : ""}`}
        role="application"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes the keys itself
        tabIndex={0}
        hidden={hidden}
        aria-label={t.tower}
        aria-describedby="jenga-keys"
        data-moving={moving}
        onKeyDown={press}
      >
        <canvas ref={canvas} data-repeats />
        {!renderer && <p class="jenga-wait late">{common.loading}</p>}
        <Labels overlay={overlay} position={room.position} input={input} />
      </div>
      <p id="jenga-keys" class="jenga-keys">
        {[...keys, t.viewKeys].map((key) => (
          <span key={key}>{key}. </span>
        ))}
      </p>
      {renderer && !hidden && more && (
        <div class="jenga-views">
          {(input.aim ? ORBITING : BUTTONS).map((name) => (
            <RoundButton key={name} name={name} data-repeats onClick={() => renderer.nudge(name)} />
          ))}
        </div>
      )}
    </>
  );
}

interface LabelProps {
  overlay: Signal<Overlay | null>;
  position: JengaView;
  input: MoveInput;
}

/** Labels pinned to blocks. No other component renders with every frame. */
function Labels({ overlay, position, input }: LabelProps) {
  if (!overlay.value) return null;
  const { tags, swipe } = overlay.value;
  const { held, felt } = position;
  const newest = input.spot ?? felt.at(-1) ?? null;
  const reach = swipe && Math.abs((held?.out ?? 0) + swipe.direction * swipe.distance);
  return (
    <div aria-hidden="true">
      {tags.map(({ x, y, feel, ...spot }) => (
        <span
          key={`${spot.level} ${spot.slot}`}
          class={`jenga-tag ${feel} ${sameSpot(spot, newest) ? "newest" : ""}`}
          style={{ left: `${x}px`, top: `${y}px` }}
        >
          {SIGNS[feel]}
        </span>
      ))}
      {!held?.chosen && (reach ?? 0) >= position.chosen_mm && (
        <span class="jenga-swipe">{t.pastHalf}</span>
      )}
    </div>
  );
}
