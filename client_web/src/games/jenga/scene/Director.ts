import { Box3, Vector3 } from "three";
import type { Hand } from "../table/useHand";
import { HOME, towards } from "../table/viewpoint";
import type { JengaRoom, Position, Stroked } from "../types";
import type { Blocks } from "./Blocks";
import type { Rig, Shot } from "./Rig";
import { axisOf, HEIGHT, LENGTH, placementOf } from "./space";

/** A level is then 30 px high under a finger, and 20 under a mouse, however tall the tower. */
const PIXELS_A_MM = { finger: 2, mouse: 4 / 3 };
const QUARTER = Math.PI / 2;
const AXIS = { x: 0, z: 0 };

/** Aims the camera when the game moves on. In between it is the viewer's. */
export class Director {
  private cue = "";
  private steeredIn: number | null = null;

  constructor(private readonly rig: Rig) {}

  /** After a change of size, unless the viewer has chosen their own view. */
  reframe(): void {
    if (!this.rig.steered) this.cue = "";
  }

  direct({ position, history }: JengaRoom, hand: Hand, act: Blocks["act"]): void {
    const { turns, fell, in_hand } = position;
    const last = history.at(-1)?.play;
    const still = act === "still";
    const cut = (cue: string, shot: () => Shot) => {
      if (cue !== this.cue) this.rig.aim(shot());
      this.cue = cue;
    };
    this.rig.towerHeight = fell && still ? 0 : position.levels.length * HEIGHT;

    if (fell && still) cut("heap", () => this.heap(position));
    else if (fell && act === "falling") cut("fall", () => this.fall(position));
    else if (hand.job === "place") {
      if (still) cut(`place ${turns}`, () => this.top(position));
    } else if (hand.job === "take" && (still || last?.type === "stroked")) {
      cut(`take ${turns}`, () => this.close(position, hand));
      this.makeRoom(position);
    } else if (last?.type === "stroked" && (!still || !in_hand)) {
      // Whoever topples it keeps their view until it goes.
      if (this.cue.startsWith("take") && fell) return;
      if (this.rig.steered) this.steeredIn = turns;
      if (this.steeredIn !== turns) cut(`follow ${history.length}`, () => this.following(last));
    } else cut(`whole ${turns}`, () => this.whole());
  }

  private whole(): Shot {
    const { towerHeight, goal } = this.rig;
    const span = towerHeight * 1.1 + 90;
    return { ...AXIS, azimuth: goal.azimuth, elevation: 0.28, y: towerHeight / 2, span };
  }

  private close({ open_levels }: Position, { spot }: Hand): Shot {
    const whole = this.whole();
    const scale = PIXELS_A_MM[matchMedia("(any-pointer: coarse)").matches ? "finger" : "mouse"];
    const span = this.rig.size.y / scale;
    if (span >= whole.span) return whole;
    const y = this.rig.within((spot ? spot.level : open_levels * 0.7) * HEIGHT, span);
    return { ...whole, elevation: 0.22, y, span };
  }

  /** A block that is well out would otherwise leave a phone's narrow picture. */
  private makeRoom({ held }: Position): void {
    const { x, z } = axisOf(held?.level ?? 0).multiplyScalar((held?.out ?? 0) * 0.6);
    Object.assign(this.rig.goal, { x, z });
  }

  private top({ landing }: Position): Shot {
    const span = Math.max(230, this.rig.size.y / 2.4);
    const y = (landing?.level ?? 0) * HEIGHT - span * 0.01;
    return { ...AXIS, azimuth: this.rig.goal.azimuth, elevation: 0.5, y, span };
  }

  /** From the nearest corner at which the block comes out towards the viewer. */
  private following({ level, out }: Stroked): Shot {
    const whole = this.whole();
    const nearest = HOME + Math.round((whole.azimuth - HOME) / QUARTER) * QUARTER;
    const corners = [nearest, nearest + QUARTER, nearest - QUARTER];
    const azimuth = corners.find((corner) => towards(corner, level) * out >= 0) ?? nearest;
    const span = whole.span * 0.85;
    const y = whole.y + ((level + 0.5) * HEIGHT - whole.y) * 0.25;
    return { ...whole, azimuth, y, span };
  }

  /** Wide enough for the tower as it stood and for where it will lie. */
  private fall(position: Position): Shot {
    const [whole, { x, z, span }] = [this.whole(), this.heap(position)];
    return {
      ...whole,
      elevation: 0.36,
      x,
      y: whole.y * 0.8,
      z,
      span: Math.max(span * 1.15, whole.span),
    };
  }

  private heap({ poses }: Position): Shot {
    const box = new Box3().setFromPoints(poses.map((pose) => placementOf(pose).position));
    const { x, y, z } = box.getCenter(new Vector3());
    const across = box.getSize(new Vector3()).length() + LENGTH;
    const span = (across * 0.9) / Math.min(1, this.rig.camera.aspect);
    const azimuth = HOME + Math.round((this.rig.goal.azimuth - HOME) / (4 * QUARTER)) * 4 * QUARTER;
    return { azimuth, elevation: 0.6, x, y: y * 0.7, z, span };
  }
}
