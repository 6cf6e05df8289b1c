import {
  CircleGeometry,
  CylinderGeometry,
  DirectionalLight,
  Group,
  HemisphereLight,
  Mesh,
  MeshLambertMaterial,
  ShadowMaterial,
} from "three";

const MAT_MM = 125;
const MAT_THICKNESS = 3;
const LIT_MM = 380;

/** The lamps, and a felt mat on a table. The table itself is the page's backdrop. */
export class Surroundings extends Group {
  readonly lamp = new DirectionalLight("#fff4e6", 1.9);
  private readonly felt = new MeshLambertMaterial();
  private readonly shade = new ShadowMaterial();
  private readonly sky = new HemisphereLight("#fff8f2", "#d9bda0");

  constructor() {
    super();
    const { lamp } = this;
    lamp.position.set(-620, 760, 330);
    lamp.target.position.set(0, 140, 0);
    lamp.castShadow = true;
    lamp.shadow.mapSize.setScalar(1024);
    Object.assign(lamp.shadow, { radius: 3, normalBias: 1.2, bias: -0.001 });
    const bounds = { left: -LIT_MM, right: LIT_MM, top: LIT_MM, bottom: -LIT_MM };
    Object.assign(lamp.shadow.camera, { ...bounds, near: 400, far: 1700 });
    const fill = new DirectionalLight("#fff0e0", 0.7);
    fill.position.set(500, 100, -300);

    const mat = new Mesh(new CylinderGeometry(MAT_MM, MAT_MM + 1, MAT_THICKNESS, 96), this.felt);
    mat.position.y = -MAT_THICKNESS / 2;
    const table = new Mesh(new CircleGeometry(LIT_MM * 1.7).rotateX(-Math.PI / 2), this.shade);
    table.position.y = -MAT_THICKNESS;
    table.renderOrder = -1;
    mat.receiveShadow = table.receiveShadow = true;
    this.add(lamp, lamp.target, fill, this.sky, mat, table);
  }

  setDark(dark: boolean): void {
    this.felt.color.set(dark ? "#2c4a3d" : "#4f7d68");
    this.sky.intensity = dark ? 1.45 : 1.7;
    this.shade.opacity = dark ? 0.35 : 0.2;
  }
}
