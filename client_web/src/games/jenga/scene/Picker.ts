import { Box3, type Object3D, Raycaster, Vector2, Vector3 } from "three";
import type { JengaView } from "../../../net/wire";
import type { Spot } from "../tower";
import type { Blocks } from "./Blocks";
import { axisOf, HEIGHT, LENGTH, WIDTH } from "./geometry";
import { ARROW_MM } from "./Markers";
import type { OrbitCamera } from "./OrbitCamera";

/** A thumb may miss the marked block by this much. */
const MARGIN_MM = 4;
/** A block that looks shorter than this share of its length is seen end-on. */
const END_ON = 0.35;
/** However small the picture, a swipe of the block's whole length is at least 100 px. */
const LEAST_PIXELS_A_MM = 1.3;

/** Finds what lies under a point of the picture, by casting a ray. */
export class Picker {
  private readonly caster = new Raycaster();

  constructor(
    private readonly orbit: OrbitCamera,
    private readonly blocks: Blocks,
  ) {}

  first(at: Vector2, among: Object3D[]) {
    const { size, camera } = this.orbit;
    const point = new Vector2((2 * at.x) / size.x - 1, 1 - (2 * at.y) / size.y);
    this.caster.setFromCamera(point, camera);
    const visible = among.filter((each) => each.visible);
    return this.caster.intersectObjects(visible, false)[0];
  }

  spot(at: Vector2, { levels }: JengaView): Spot | null {
    const hit = this.first(at, this.blocks.all)?.object;
    const block = (this.blocks.all as unknown[]).indexOf(hit);
    const level = levels.findIndex((blocks) => blocks.includes(block));
    return level < 0 ? null : { level, slot: levels[level]?.indexOf(block) ?? 0 };
  }

  /** Whether the point is on the block, its arrows, or the hole that it has been pushed into. */
  grips(at: Vector2, block: Object3D, level: number, out: number): boolean {
    const [axis, side] = [axisOf(level), axisOf(level + 1)];
    const home = block.position.clone().addScaledVector(axis, -out);
    const reach = new Vector3(0, HEIGHT / 2 + MARGIN_MM, 0)
      .addScaledVector(axis, LENGTH / 2 + ARROW_MM)
      .addScaledVector(side, WIDTH / 2 + MARGIN_MM);
    const box = new Box3().setFromPoints([home, block.position]).expandByVector(reach);
    const nearest = this.first(at, this.blocks.all)?.distance ?? Infinity;
    const { ray } = this.caster;
    const entry = ray.intersectBox(box, new Vector3());
    return entry !== null && entry.distanceTo(ray.origin) <= nearest;
  }

  /** A level's axis on the screen. Seen end-on, downwards is towards the viewer. */
  along(centre: Vector3, level: number): Vector2 {
    const { orbit } = this;
    const onScreen = (way: Vector3) =>
      orbit.toScreen(centre.clone().add(way)).sub(orbit.toScreen(centre));
    const axis = axisOf(level);
    const along = onScreen(axis);
    const scale = onScreen(orbit.camera.up).length();
    if (Math.abs(along.x) < END_ON * scale) {
      along.set(0, Math.sign(orbit.camera.position.dot(axis)) * scale * 0.7);
    }
    return along.setLength(Math.max(LEAST_PIXELS_A_MM, along.length()));
  }
}
