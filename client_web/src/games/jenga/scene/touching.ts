import type { Vector2 } from "three";
import type { Grip, Touched } from "./Gestures";
import { Picker } from "./Picker";
import type { Studio } from "./Studio";

/** What each gesture does to the tower and the camera. */
export function touching(studio: Studio, canvas: HTMLCanvasElement): Touched {
  const { rig, marks, blocks } = studio;
  const picker = new Picker(rig, blocks);
  let offsetAtGrip = 0;

  function gripAt(at: Vector2): Grip | null {
    if (!studio.shown) return null;
    const { hand, room } = studio.shown;
    const { held, landing, in_hand, limits } = room.position;
    const marked = studio.meshAt(hand.spot);
    if (hand.spot && marked && picker.grips(at, marked, hand.spot.level, held?.out ?? 0)) {
      return { what: "block", along: picker.along(marked.position, hand.spot.level), limits };
    }
    const carried = blocks.all.filter((_, block) => block === in_hand?.block);
    if (hand.aim && landing && picker.first(at, [marks.ghost, ...carried])) {
      return { what: "ghost", along: picker.along(marks.ghost.position, landing.level), limits };
    }
    return null;
  }

  return {
    grip(at) {
      offsetAtGrip = studio.shown?.hand.aim?.offset ?? 0;
      return gripAt(at);
    },
    tap(at) {
      if (!studio.shown) return;
      const { hand, room } = studio.shown;
      const vacancy = picker.first(at, [marks.ghost, ...marks.vacancies])?.object;
      const spot = picker.spot(at, room.position);
      if (hand.aim) hand.setAim({ slot: (marks.vacancies as unknown[]).indexOf(vacancy) });
      else if (spot) hand.tryBlock(spot);
    },
    hover(at) {
      const { shown } = studio;
      const spot = shown?.hand.job === "take" && picker.spot(at, shown.room.position);
      const open = spot && spot.level < (shown?.room.position.open_levels ?? 0);
      canvas.style.cursor = gripAt(at) ? "move" : open ? "pointer" : "";
    },
    drag: (by) => studio.drag(by),
    zoom(factor) {
      rig.zoom(factor);
      studio.redraw();
    },
    preview(swipe) {
      const shown = studio.shown?.hand.ready ? swipe : null;
      if (shown || studio.swipe) studio.redraw();
      studio.swipe = shown;
    },
    stroke: (swipe) => studio.shown?.hand.stroke(swipe),
    shift: (mm) => studio.shown?.hand.setAim({ offset: offsetAtGrip + mm }),
  };
}
