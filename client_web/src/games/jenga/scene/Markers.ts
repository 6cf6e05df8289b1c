import {
  BoxGeometry,
  type BufferGeometry,
  ConeGeometry,
  EdgesGeometry,
  Group,
  LineBasicMaterial,
  LineSegments,
  MathUtils,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  Quaternion,
} from "three";
import type { JengaView } from "../../../net/wire";
import type { Aim, Stroke } from "../input/strokes";
import { axisOf, HEIGHT, LENGTH, put, type Transform, transformOf, UP, WIDTH } from "./geometry";

export const ACCENT = "#e8551c";
/** How far an arrow's tip stands from the block's end. */
export const ARROW_MM = 20;

/** Where the block in hand would lie with this aim. */
export function aimed({ landing }: JengaView, { slot, offset, angle }: Aim): Transform | null {
  const pose = landing?.poses[landing.slots.indexOf(slot)];
  if (!landing || !pose) return null;
  const { position, quaternion } = transformOf(pose);
  position.addScaledVector(axisOf(landing.level), offset);
  quaternion.premultiply(new Quaternion().setFromAxisAngle(UP, MathUtils.degToRad(angle)));
  return { position, quaternion };
}

function ghost(
  shape: BufferGeometry,
  color: string,
  opacity: number,
  ink: LineBasicMaterial,
): Mesh {
  const mesh = new Mesh(
    shape,
    new MeshBasicMaterial({ color, opacity, transparent: true, depthWrite: false }),
  );
  const outline = new EdgesGeometry(new BoxGeometry(LENGTH, HEIGHT, WIDTH));
  return mesh.add(new LineSegments(outline, ink));
}

/** The marked block's arrows, and ghosts: see-through blocks that show where one would go. */
export class Markers extends Group {
  /** A faint ghost for each free slot on top. */
  readonly vacancies: Mesh[];
  readonly ghost: Mesh;
  private readonly ink = new LineBasicMaterial({ color: ACCENT, transparent: true });
  private readonly arrows = new Group();

  constructor(shape: BufferGeometry) {
    super();
    this.ghost = ghost(shape, ACCENT, 0.45, this.ink);
    const pencil = new LineBasicMaterial({ color: "#a08e76", transparent: true });
    this.vacancies = [0, 1, 2].map(() => ghost(shape, "#ffffff", 0.12, pencil));
    const cone = new ConeGeometry(6, 13, 20).translate(0, LENGTH / 2 + ARROW_MM - 6.5, 0);
    const paint = new MeshLambertMaterial({ color: ACCENT, emissive: ACCENT });
    paint.emissiveIntensity = 0.35;
    for (const end of [1, -1]) this.arrows.add(new Mesh(cone, paint).rotateZ((end * Math.PI) / 2));
    this.add(this.ghost, this.arrows, ...this.vacancies);
  }

  /** Puts arrows round the marked block, or during a swipe a ghost where it is headed. */
  markBlock(block: Transform | undefined, level: number, swipe: Stroke | null): void {
    this.arrows.visible = block !== undefined && !swipe;
    // A swipe's outline shows through the tower, so that a push can be followed.
    this.ink.depthTest = !swipe;
    if (!block) return;
    put(this.arrows, block);
    if (!swipe) return;
    this.ghost.visible = true;
    put(this.ghost, block);
    this.ghost.position.addScaledVector(axisOf(level), swipe.direction * swipe.distance);
  }

  markLanding(position: JengaView, aim: Aim | null): void {
    const at = aim && aimed(position, aim);
    this.ghost.visible = at !== null;
    if (at) put(this.ghost, at);
    for (const [slot, vacancy] of this.vacancies.entries()) {
      const free = aim && slot !== aim.slot && aimed(position, { slot, offset: 0, angle: 0 });
      vacancy.visible = Boolean(free);
      if (free) put(vacancy, free);
    }
  }
}
