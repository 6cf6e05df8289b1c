/** A wood shader. Each block is cut from its own part of a log, so the grain wraps round it. */
import { Color, MathUtils, MeshLambertMaterial, Vector4 } from "three";
import { HEIGHT, LENGTH, WIDTH } from "./geometry";

const DECLARATIONS = `
varying vec3 inBlock, inWorld;
uniform float roof;
uniform vec4 pith;
float speck(vec2 at) {
  vec3 mixed = fract(at.xyx * 0.1373);
  mixed += dot(mixed, mixed.yzx + 27.19);
  return fract((mixed.x + mixed.y) * mixed.z);
}
float cloud(vec2 at) {
  vec2 cell = floor(at), share = smoothstep(0.0, 1.0, fract(at)), next = vec2(1.0, 0.0);
  return mix(
    mix(speck(cell), speck(cell + next), share.x),
    mix(speck(cell + next.yx), speck(cell + 1.0), share.x),
    share.y);
}`;

const GRAIN = `
float across = inBlock.y + inBlock.z;
float years = 0.4 * length(inBlock.yz - pith.xy + inBlock.x * pith.zw)
  + 1.1 * cloud(vec2(inBlock.x * 0.028, across * 0.08) + pith.xy);
float season = fract(years);
float late = smoothstep(0.35, 0.85, season) * (1.0 - smoothstep(0.85, 1.0, season));
// Detail finer than a pixel would shimmer, so it fades to its average.
late = mix(late, 0.32, smoothstep(0.25, 0.6, fwidth(years)));
float fibre = cloud(vec2(inBlock.x * 0.07, across * 1.5) + pith.yx) - 0.5;
fibre *= 1.0 - smoothstep(0.5, 1.4, fwidth(across));
vec3 depth = vec3(${LENGTH}, ${HEIGHT}, ${WIDTH}) * 0.5 - abs(inBlock);
float sawn = 1.0 - smoothstep(0.1, 0.8, depth.x);
float toEdge = max(min(depth.x, depth.y), min(max(depth.x, depth.y), depth.z));
diffuseColor.rgb *= mix(vec3(1.0), vec3(0.76, 0.63, 0.48), late * (0.62 + 0.25 * sawn));
diffuseColor.rgb *= 1.0 + 0.14 * fibre * (1.0 - sawn);
diffuseColor.rgb *= mix(vec3(1.0), vec3(0.9, 0.8, 0.68), sawn);
diffuseColor.rgb *= mix(vec3(0.5, 0.39, 0.3), vec3(1.0), smoothstep(0.1, 1.3, toEdge));
// Daylight does not reach far into a hole.
float outward = max(smoothstep(20.0, 35.0, max(abs(inWorld.x), abs(inWorld.z))), step(roof - 1.0, inWorld.y));
diffuseColor.rgb *= mix(vec3(0.42, 0.34, 0.27), vec3(1.0), outward);`;

const PALE = new Color("#f8dcae");
const DEEP = new Color("#dfa96c");

/** A block's material. It depends on the block's number alone, so it hides a thin block. */
export function wood(block: number, roof: { value: number }): MeshLambertMaterial {
  let draws = 0;
  const random = () => MathUtils.seededRandom(block * 7919 + ++draws * 104729);
  const bearing = random() * 2 * Math.PI;
  const far = 12 + 26 * random();
  const slant = () => (random() - 0.5) * 0.16;
  const pith = new Vector4(far * Math.cos(bearing), far * Math.sin(bearing), slant(), slant());
  const material = new MeshLambertMaterial({ color: PALE.clone().lerp(DEEP, random() ** 1.5) });
  material.onBeforeCompile = (shader) => {
    shader.uniforms.pith = { value: pith };
    shader.uniforms.roof = roof;
    shader.vertexShader = `varying vec3 inBlock, inWorld;\n${shader.vertexShader}`.replace(
      "#include <begin_vertex>",
      "$&\ninBlock = position; inWorld = (modelMatrix * vec4(position, 1.0)).xyz;",
    );
    shader.fragmentShader = `${DECLARATIONS}\n${shader.fragmentShader}`.replace(
      "#include <color_fragment>",
      `$&${GRAIN}`,
    );
  };
  return material;
}
