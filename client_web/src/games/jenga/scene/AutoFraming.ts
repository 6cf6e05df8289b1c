import { Box3, Vector3 } from "three";
import type { JengaStrokeShown, JengaView } from "../../../net/wire";
import type { RoomOf } from "../../game";
import type { MoveInput } from "../input/useMoveInput";
import { START_AZIMUTH, towards } from "../input/viewpoint";
import type { Blocks } from "./Blocks";
import { HEIGHT, LENGTH, transformOf } from "./geometry";
import type { CameraPose, OrbitCamera } from "./OrbitCamera";

/** Clear space under the tower's nearest corner, and over its top for the block in hand or a note. */
const BELOW_MM = 26;
const ABOVE_MM = 48;
/** The picture is at least this wide, so that a block stays in it all the way out. */
const LEAST_WIDTH_MM = 230;
const QUARTER = Math.PI / 2;
const AXIS = { x: 0, z: 0 };

/** Shows the whole tower whenever the game moves on. In between, the viewer moves the camera. */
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
      if (still) frameOnce(`place ${turns}`, () => this.laying(position));
    } else if (input.mode === "take" && (still || last?.type === "stroked")) {
      frameOnce(`take ${turns}`, () => this.wholeTower());
    } else if (last?.type === "stroked" && (!still || !in_hand)) {
      // A player who topples the tower keeps their view until it starts to fall.
      if (this.situation.startsWith("take") && fell) return;
      if (this.orbit.steered) this.steeredTurn = turns;
      if (this.steeredTurn !== turns)
        frameOnce(`follow ${history.length}`, () => this.following(last));
    } else frameOnce(`whole ${turns}`, () => this.wholeTower());
  }

  private wholeTower(height = this.orbit.towerHeight): CameraPose {
    const { goal, camera } = this.orbit;
    const span = Math.max(BELOW_MM + height + ABOVE_MM, LEAST_WIDTH_MM / camera.aspect);
    const y = (height + ABOVE_MM - BELOW_MM) / 2;
    return { ...AXIS, azimuth: goal.azimuth, elevation: 0.28, y, span };
  }

  /** From higher up, so that the free places on top can be told apart. */
  private laying({ landing }: JengaView): CameraPose {
    return { ...this.wholeTower(((landing?.level ?? 0) + 4) * HEIGHT), elevation: 0.55 };
  }

  /** Watches a stroke from the nearest corner at which the block comes towards the viewer. */
  private following({ level, out }: JengaStrokeShown): CameraPose {
    const wholeTower = this.wholeTower();
    const nearest =
      START_AZIMUTH + Math.round((wholeTower.azimuth - START_AZIMUTH) / QUARTER) * QUARTER;
    const corners = [nearest, nearest + QUARTER, nearest - QUARTER];
    const azimuth = corners.find((corner) => towards(corner, level) * out >= 0) ?? nearest;
    return { ...wholeTower, azimuth };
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
