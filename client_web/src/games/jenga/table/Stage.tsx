import { type Signal, useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { common } from "../../../ui/texts";
import type { Nudge } from "../scene/Rig";
import type { Overlay, Studio } from "../scene/Studio";
import { t as words } from "../texts";
import type { JengaRoom, Position } from "../types";
import { playByKey } from "./keys";
import { RoundButton } from "./RoundButton";
import { paceOf, sameSpot } from "./strokes";
import { t } from "./texts";
import type { Hand } from "./useHand";

/** WebGL or its code cannot be had, or the device has taken the context away for now. */
export type Trouble = "missing" | "lost" | null;

const KEYS: Record<string, Nudge> = {
  a: "left",
  d: "right",
  w: "up",
  s: "down",
  "+": "closer",
  "=": "closer",
  "-": "farther",
};
const WALKING: Nudge[] = ["left", "right"];
const BUTTONS: Nudge[] = ["up", "closer", "down", "farther", ...WALKING];
const BARS = { loose: "●○○", tight: "●●○", stuck: "●●●" };

interface Props {
  room: JengaRoom;
  hand: Hand;
  hidden: boolean;
  onTrouble(trouble: Trouble): void;
  /** The viewer has come round to another corner of the tower. */
  onWalk(azimuth: number): void;
}

/** The picture. It asks for three.js only once there is a context to draw in. */
export function Stage({ room, hand, hidden, onTrouble, onWalk }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [studio, setStudio] = useState<Studio | null>(null);
  const overlay = useSignal<Overlay | null>(null);
  const [moving, setMoving] = useState(true);
  const [swiping, setSwiping] = useState(false);

  useEffect(() => {
    const context = canvas.current?.getContext("webgl2", { antialias: true, alpha: true });
    if (!context) return onTrouble("missing");
    let made: Studio | undefined;
    let wanted = true;
    const onDraw = (drawn: Overlay) => {
      overlay.value = drawn;
      setMoving(drawn.moving);
      setSwiping(drawn.swipe !== null);
    };
    import("../scene/Studio")
      .then(({ Studio }) => {
        if (!wanted) return;
        made = new Studio(context, {
          onDraw,
          onWalk,
          onLoss: (lost) => onTrouble(lost ? "lost" : null),
        });
        setStudio(made);
      })
      .catch(() => wanted && onTrouble("missing"));
    return () => {
      wanted = false;
      made?.dispose();
      context.getExtension("WEBGL_lose_context")?.loseContext();
    };
  }, [overlay, onTrouble, onWalk]);

  useLayoutEffect(() => studio?.show(room, hand));

  function press(event: KeyboardEvent) {
    const nudge = KEYS[event.key.toLowerCase()];
    if (!studio || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === "Escape") studio.cancelGesture();
    else if (nudge) studio.nudge(nudge);
    else playByKey(event, hand, room.position, studio.azimuth);
  }

  const { held, fell } = room.position;
  const keys = { watch: [], take: t.takeKeys, place: t.placeKeys }[hand.job];
  return (
    <>
      <div
        class={`jenga-stage ${swiping ? "swiping" : ""}`}
        role="application"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes the keys itself
        tabIndex={0}
        hidden={hidden}
        aria-label={t.tower}
        aria-describedby="jenga-keys"
        data-moving={moving}
        onKeyDown={press}
      >
        <canvas ref={canvas} />
        {!studio && <p class="jenga-wait late">{common.loading}</p>}
        <Labels overlay={overlay} position={room.position} hand={hand} />
      </div>
      <p id="jenga-keys" class="jenga-keys">
        {[...keys, t.viewKeys].map((key) => (
          <span key={key}>{key}. </span>
        ))}
      </p>
      {studio && !hidden && room.phase !== "waiting" && (
        <div class="jenga-views">
          {(held || hand.aim || fell ? WALKING : BUTTONS).map((name) => (
            <RoundButton key={name} name={name} tabIndex={-1} onClick={() => studio.nudge(name)} />
          ))}
        </div>
      )}
    </>
  );
}

interface LabelProps {
  overlay: Signal<Overlay | null>;
  position: Position;
  hand: Hand;
}

/** Words pinned to blocks. Only this is redrawn with every frame. */
function Labels({ overlay, position, hand }: LabelProps) {
  if (!overlay.value) return null;
  const { tags, swipe } = overlay.value;
  const { held, felt } = position;
  const newest = hand.spot ?? felt.at(-1) ?? null;
  const reach = swipe && Math.abs((held?.out ?? 0) + swipe.direction * swipe.distance);
  return (
    <div aria-hidden="true">
      {tags.map(({ x, y, feel, ...spot }) => (
        <span
          key={`${spot.level} ${spot.slot}`}
          class={`jenga-tag ${feel} ${sameSpot(spot, newest) ? "worded" : ""}`}
          style={{ left: `clamp(2em, ${x}px, 100% - 2em)`, top: `${y}px` }}
        >
          {BARS[feel]} {sameSpot(spot, newest) && words[feel]}
        </span>
      ))}
      {swipe && (
        <span class={`jenga-swipe ${paceOf(swipe.speed)}`}>
          {swipe.distance} mm · {t[paceOf(swipe.speed)]}
          {!held?.chosen && (reach ?? 0) >= position.chosen_mm && <small>{t.pastHalf}</small>}
        </span>
      )}
    </div>
  );
}
