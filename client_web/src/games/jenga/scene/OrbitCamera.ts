import { PerspectiveCamera, Vector2, type Vector3 } from "three";
import { prefersReducedMotion } from "../../../ui/browser/motion";
import { clamp } from "../input/strokes";
import { START_AZIMUTH } from "../input/viewpoint";

export type CameraStep = "left" | "right" | "up" | "down" | "closer" | "farther";

export interface CameraPose {
  azimuth: number;
  elevation: number;
  /** The point looked at. */
  x: number;
  y: number;
  z: number;
  /** Millimetres from the picture's bottom to its top, at that point. */
  span: number;
}

const FIELD_DEGREES = 26;
const EASING_MS = 150;
const CLOSEST_MM = 110;
const FARTHEST_MM = 900;
/** The share of the picture that stays clear above the tower, and below it. */
const MARGIN = 0.1;
/** The change in each part of a pose that nobody would see. */
const NEGLIGIBLE: CameraPose = {
  azimuth: 0.002,
  elevation: 0.002,
  x: 0.2,
  y: 0.2,
  z: 0.2,
  span: 0.4,
};

/** A camera that orbits the tower, and eases towards the pose in `goal`. */
export class OrbitCamera {
  readonly camera = new PerspectiveCamera(FIELD_DEGREES, 1, 40, 6000);
  /** In CSS pixels. */
  readonly size = new Vector2(1, 1);
  readonly goal: CameraPose = {
    azimuth: START_AZIMUTH,
    elevation: 0.3,
    x: 0,
    y: 135,
    z: 0,
    span: 400,
  };
  /** Whether the viewer has moved the camera since it was last aimed for them. */
  steered = false;
  towerHeight = 0;
  private readonly now = { ...this.goal };
  private last: number | null = null;

  resize(width: number, height: number): void {
    this.size.set(width, height);
    this.camera.aspect = width / height;
    this.camera.updateProjectionMatrix();
  }

  aim(pose: Partial<CameraPose>): void {
    Object.assign(this.goal, pose);
    this.steered = false;
  }

  /** The height nearest to `y` from which the tower fills a picture of that span. */
  within(y: number, span: number): number {
    const [low, high] = [span * (0.5 - MARGIN), this.towerHeight - span * (0.5 - MARGIN)];
    return low < high ? clamp(y, low, high) : (low + high) / 2;
  }

  /** Orbits and pans by a drag, in pixels. Past either end of the tower it tilts instead. */
  drag(right: number, down: number): void {
    const { goal } = this;
    const wanted = goal.y + (down * goal.span) / this.size.y;
    const allowed = this.within(wanted, goal.span);
    const y = clamp(wanted, Math.min(goal.y, allowed), Math.max(goal.y, allowed));
    goal.elevation = clamp(goal.elevation + ((wanted - y) / goal.span) * 1.6, 0.05, 1.1);
    goal.y = y;
    goal.azimuth -= right * 0.011;
    this.steered = true;
  }

  zoom(factor: number): void {
    const { goal } = this;
    goal.span = clamp(goal.span / factor, CLOSEST_MM, FARTHEST_MM);
    goal.y = this.within(goal.y, goal.span);
    this.steered = true;
  }

  nudge(way: CameraStep): void {
    if (way === "closer" || way === "farther") this.zoom(way === "closer" ? 1.3 : 1 / 1.3);
    else if (way === "up" || way === "down")
      this.drag(0, this.size.y * (way === "up" ? 0.3 : -0.3));
    else this.goal.azimuth += (way === "right" ? 1 : -1) * (Math.PI / 4);
    this.steered = true;
  }

  /** Brings a height into the picture, if the viewer has zoomed away from it. */
  reveal(y: number): void {
    const { goal } = this;
    const reach = goal.span * (0.5 - MARGIN);
    if (this.steered) goal.y = clamp(goal.y, y - reach, y + reach);
  }

  /** Eases the camera towards its goal. Returns whether it has further to go. */
  advance(time: number, atOnce: boolean): boolean {
    const { now, goal, camera } = this;
    const elapsed = time - (this.last ?? time - 16);
    const share = atOnce || prefersReducedMotion() ? 1 : 1 - Math.exp(-elapsed / EASING_MS);
    const parts = Object.keys(NEGLIGIBLE) as (keyof CameraPose)[];
    for (const part of parts) now[part] += (goal[part] - now[part]) * share;
    const going = parts.some((part) => Math.abs(goal[part] - now[part]) > NEGLIGIBLE[part]);
    if (!going) Object.assign(now, goal);
    this.last = going ? time : null;
    const distance = now.span / 2 / Math.tan((FIELD_DEGREES * Math.PI) / 360);
    camera.position.setFromSphericalCoords(distance, Math.PI / 2 - now.elevation, now.azimuth);
    camera.position.add({ x: now.x, y: now.y, z: now.z });
    camera.lookAt(now.x, now.y, now.z);
    camera.updateMatrixWorld();
    return going;
  }

  /** A point in pixels from the picture's top left corner. */
  toScreen(point: Vector3): Vector2 {
    const { x, y } = point.clone().project(this.camera);
    return new Vector2((1 + x) / 2, (1 - y) / 2).multiply(this.size);
  }
}
