import { Box3, Vector3 } from "three";
import type { JengaStrokeShown, JengaView } from "../../../net/wire";
import type { RoomOf } from "../../game";
import type { MoveInput } from "../input/useMoveInput";
import { START_AZIMUTH, towards } from "../input/viewpoint";
import type { Blocks } from "./Blocks";
import { axisOf, HEIGHT, LENGTH, transformOf } from "./geometry";
import type { CameraPose, OrbitCamera } from "./OrbitCamera";

/** The close-up's scale: a level is 30 px high under a finger, and 20 under a mouse. */
const PIXELS_A_MM = { finger: 2, mouse: 4 / 3 };
const QUARTER = Math.PI / 2;
const AXIS = { x: 0, z: 0 };

/** Aims the camera whenever the game moves on. In between, the viewer is free to move it. */
export class AutoFraming {
  /** What the camera was last aimed for, so that each situation moves it only once. */
  private situation = "";
  private steeredTurn: number | null = null;

  constructor(private readonly orbit: OrbitCamera) {}

  /** Aims again after a resize, unless the viewer has moved the camera. */
  reframe(): void {
    if (!this.orbit.steered) this.situation = "";
  }

  update({ position, history }: RoomOf<"jenga">, input: MoveInput, phase: Blocks["phase"]): void {
    const { turns, fell, in_hand } = position;
    const last = history.at(-1)?.play;
    const still = phase === "still";
    const frameOnce = (situation: string, pose: () => CameraPose) => {
      if (situation !== this.situation) this.orbit.aim(pose());
      this.situation = situation;
    };
    this.orbit.towerHeight = fell && still ? 0 : position.levels.length * HEIGHT;

    if (fell && still) frameOnce("heap", () => this.heap(position));
    else if (fell && phase === "falling") frameOnce("fall", () => this.fall(position));
    else if (input.mode === "place") {
      if (still) frameOnce(`place ${turns}`, () => this.top(position));
    } else if (input.mode === "take" && (still || last?.type === "stroked")) {
      frameOnce(`take ${turns}`, () => this.closeUp(position, input));
      this.keepHeldInView(position);
    } else if (last?.type === "stroked" && (!still || !in_hand)) {
      // A player who topples the tower keeps their view until it starts to fall.
      if (this.situation.startsWith("take") && fell) return;
      if (this.orbit.steered) this.steeredTurn = turns;
      if (this.steeredTurn !== turns)
        frameOnce(`follow ${history.length}`, () => this.following(last));
    } else frameOnce(`whole ${turns}`, () => this.wholeTower());
  }

  private wholeTower(): CameraPose {
    const { towerHeight, goal } = this.orbit;
    const span = towerHeight * 1.1 + 90;
    return { ...AXIS, azimuth: goal.azimuth, elevation: 0.28, y: towerHeight / 2, span };
  }

  private closeUp({ open_levels }: JengaView, { spot }: MoveInput): CameraPose {
    const wholeTower = this.wholeTower();
    const scale = PIXELS_A_MM[matchMedia("(any-pointer: coarse)").matches ? "finger" : "mouse"];
    const span = this.orbit.size.y / scale;
    if (span >= wholeTower.span) return wholeTower;
    const y = this.orbit.within((spot ? spot.level : open_levels * 0.7) * HEIGHT, span);
    return { ...wholeTower, elevation: 0.22, y, span };
  }

  /** Pans after the held block, which would otherwise leave a phone's narrow picture. */
  private keepHeldInView({ held }: JengaView): void {
    const { x, z } = axisOf(held?.level ?? 0).multiplyScalar((held?.out ?? 0) * 0.6);
    Object.assign(this.orbit.goal, { x, z });
  }

  private top({ landing }: JengaView): CameraPose {
    const span = Math.max(230, this.orbit.size.y / 2.4);
    const y = (landing?.level ?? 0) * HEIGHT - span * 0.01;
    return { ...AXIS, azimuth: this.orbit.goal.azimuth, elevation: 0.5, y, span };
  }

  /** Watches a stroke from the nearest corner at which the block comes towards the viewer. */
  private following({ level, out }: JengaStrokeShown): CameraPose {
    const wholeTower = this.wholeTower();
    const nearest =
      START_AZIMUTH + Math.round((wholeTower.azimuth - START_AZIMUTH) / QUARTER) * QUARTER;
    const corners = [nearest, nearest + QUARTER, nearest - QUARTER];
    const azimuth = corners.find((corner) => towards(corner, level) * out >= 0) ?? nearest;
    const span = wholeTower.span * 0.85;
    const y = wholeTower.y + ((level + 0.5) * HEIGHT - wholeTower.y) * 0.25;
    return { ...wholeTower, azimuth, y, span };
  }

  /** Frames both the tower as it stood and the heap that it will become. */
  private fall(position: JengaView): CameraPose {
    const [wholeTower, { x, z, span }] = [this.wholeTower(), this.heap(position)];
    return {
      ...wholeTower,
      elevation: 0.36,
      x,
      y: wholeTower.y * 0.8,
      z,
      span: Math.max(span * 1.15, wholeTower.span),
    };
  }

  private heap({ poses }: JengaView): CameraPose {
    const box = new Box3().setFromPoints(poses.map((pose) => transformOf(pose).position));
    const { x, y, z } = box.getCenter(new Vector3());
    const across = box.getSize(new Vector3()).length() + LENGTH;
    const span = (across * 0.9) / Math.min(1, this.orbit.camera.aspect);
    const azimuth =
      START_AZIMUTH +
      Math.round((this.orbit.goal.azimuth - START_AZIMUTH) / (4 * QUARTER)) * 4 * QUARTER;
    return { azimuth, elevation: 0.6, x, y: y * 0.7, z, span };
  }
}
