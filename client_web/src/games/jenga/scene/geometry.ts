/** The scene is in millimetres, with y up and the tower's axis at the origin. */
import { Quaternion, Vector3 } from "three";
import type { Pose } from "../tower";

export const LENGTH = 75;
export const HEIGHT = 15;
export const WIDTH = 25;
export const UP = new Vector3(0, 1, 0);

export interface Transform {
  position: Vector3;
  quaternion: Quaternion;
}

export function transformOf([, x, y, z, ...turn]: Pose): Transform {
  return {
    position: new Vector3(x, y, z).divideScalar(10),
    quaternion: new Quaternion(...turn).normalize(),
  };
}

export function copyOf({ position, quaternion }: Transform): Transform {
  return { position: position.clone(), quaternion: quaternion.clone() };
}

export function put(target: Transform, from: Transform, to = from, share = 0): void {
  target.position.lerpVectors(from.position, to.position, share);
  target.quaternion.slerpQuaternions(from.quaternion, to.quaternion, share);
}

export function axisOf(level: number): Vector3 {
  return level % 2 ? new Vector3(0, 0, 1) : new Vector3(1, 0, 0);
}
