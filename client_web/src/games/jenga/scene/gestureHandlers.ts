import type { Mesh, Vector2 } from "three";
import type { RoomOf } from "../../game";
import type { MoveInput } from "../input/useMoveInput";
import { towards } from "../input/viewpoint";
import type { Spot } from "../tower";
import type { Blocks } from "./Blocks";
import type { GestureHandlers, Grip, Swipe } from "./Gestures";
import { aimed, type Markers } from "./Markers";
import type { OrbitCamera } from "./OrbitCamera";
import { Picker } from "./Picker";

/** A tap this near to a free place on top picks it. */
const REACH_PX = 70;

/** What the handlers need of the renderer. */
export interface GestureHost {
  readonly orbit: OrbitCamera;
  readonly blocks: Blocks;
  readonly markers: Markers;
  readonly shown: { room: RoomOf<"jenga">; input: MoveInput } | null;
  /** The swipe that is being made, for the renderer to preview. */
  swipe: Swipe | null;
  meshAt(spot: Spot | null): Mesh | undefined;
  drag(by: Vector2): void;
  redraw(): void;
}

/** What each gesture does to the tower and the camera. */
export function gestureHandlers(host: GestureHost, canvas: HTMLCanvasElement): GestureHandlers {
  const { orbit, markers, blocks } = host;
  const picker = new Picker(orbit, blocks);

  function gripAt(at: Vector2): Grip | null {
    if (!host.shown || host.shown.input.mode === "watch") return null;
    const { input, room } = host.shown;
    const { held, in_hand, limits } = room.position;
    if (in_hand) {
      const carried = blocks.all.filter((_, block) => block === in_hand.block);
      return picker.first(at, [markers.ghost, ...carried]) ? "carried" : null;
    }
    const marked = host.meshAt(input.spot);
    const onMarked =
      input.spot && marked && picker.grips(at, marked, input.spot.level, held?.out ?? 0);
    const under = picker.spot(at, room.position);
    // While a block is held no other may move, so a near miss can only mean that one.
    const spot = onMarked && (held || !under) ? input.spot : under;
    const mesh = host.meshAt(spot);
    if (!spot || !mesh) return null;
    const near = towards(orbit.goal.azimuth, spot.level);
    return { spot, along: picker.along(mesh.position, spot.level), near, limits };
  }

  /** Aims the block in hand at the free place that looks nearest. */
  function aimAt(at: Vector2, reach: number): void {
    if (!host.shown) return;
    const { input, room } = host.shown;
    const places = (room.position.landing?.slots ?? []).map((slot) => {
      const place = aimed(room.position, { slot, offset: 0, angle: 0 });
      return { slot, far: place ? orbit.toScreen(place.position).distanceTo(at) : Infinity };
    });
    const [nearest] = places.sort((a, b) => a.far - b.far);
    if (nearest && nearest.far < reach) input.setAim({ slot: nearest.slot });
  }

  return {
    grip: gripAt,
    tap(at) {
      if (!host.shown) return;
      const { input, room } = host.shown;
      const spot = picker.spot(at, room.position);
      if (input.aim) aimAt(at, REACH_PX);
      else if (spot) input.tryBlock(spot);
    },
    hover(at) {
      canvas.style.cursor = gripAt(at) ? "pointer" : "";
    },
    drag: (by) => host.drag(by),
    zoom(factor) {
      orbit.zoom(factor);
      host.redraw();
    },
    preview(swipe) {
      const shown = host.shown?.input.ready ? swipe : null;
      if (shown || host.swipe) host.redraw();
      host.swipe = shown;
    },
    stroke: ({ spot, ...stroke }) => host.shown?.input.stroke(spot, stroke),
    carry: (to) => aimAt(to, Infinity),
  };
}
