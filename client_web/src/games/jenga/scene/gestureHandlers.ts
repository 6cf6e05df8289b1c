import type { Mesh, Vector2 } from "three";
import type { RoomOf } from "../../game";
import type { Stroke } from "../input/strokes";
import type { MoveInput } from "../input/useMoveInput";
import type { Spot } from "../tower";
import type { Blocks } from "./Blocks";
import type { GestureHandlers, Grip } from "./Gestures";
import type { Markers } from "./Markers";
import type { OrbitCamera } from "./OrbitCamera";
import { Picker } from "./Picker";

/** What the handlers need of the renderer. */
export interface GestureHost {
  readonly orbit: OrbitCamera;
  readonly blocks: Blocks;
  readonly markers: Markers;
  readonly shown: { room: RoomOf<"jenga">; input: MoveInput } | null;
  /** The swipe that is being made, for the renderer to preview. */
  swipe: Stroke | null;
  meshAt(spot: Spot | null): Mesh | undefined;
  drag(by: Vector2): void;
  redraw(): void;
}

/** What each gesture does to the tower and the camera. */
export function gestureHandlers(host: GestureHost, canvas: HTMLCanvasElement): GestureHandlers {
  const { orbit, markers, blocks } = host;
  const picker = new Picker(orbit, blocks);
  let offsetAtGrip = 0;

  function gripAt(at: Vector2): Grip | null {
    if (!host.shown) return null;
    const { input, room } = host.shown;
    const { held, landing, in_hand, limits } = room.position;
    const marked = host.meshAt(input.spot);
    if (input.spot && marked && picker.grips(at, marked, input.spot.level, held?.out ?? 0)) {
      return { what: "block", along: picker.along(marked.position, input.spot.level), limits };
    }
    const carried = blocks.all.filter((_, block) => block === in_hand?.block);
    if (input.aim && landing && picker.first(at, [markers.ghost, ...carried])) {
      return { what: "ghost", along: picker.along(markers.ghost.position, landing.level), limits };
    }
    return null;
  }

  return {
    grip(at) {
      offsetAtGrip = host.shown?.input.aim?.offset ?? 0;
      return gripAt(at);
    },
    tap(at) {
      if (!host.shown) return;
      const { input, room } = host.shown;
      const vacancy = picker.first(at, [markers.ghost, ...markers.vacancies])?.object;
      const spot = picker.spot(at, room.position);
      if (input.aim) input.setAim({ slot: (markers.vacancies as unknown[]).indexOf(vacancy) });
      else if (spot) input.tryBlock(spot);
    },
    hover(at) {
      const { shown } = host;
      const spot = shown?.input.mode === "take" && picker.spot(at, shown.room.position);
      const open = spot && spot.level < (shown?.room.position.open_levels ?? 0);
      canvas.style.cursor = gripAt(at) ? "move" : open ? "pointer" : "";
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
    stroke: (swipe) => host.shown?.input.stroke(swipe),
    shift: (mm) => host.shown?.input.setAim({ offset: offsetAtGrip + mm }),
  };
}
