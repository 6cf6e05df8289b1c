import { texts } from "../../language";
import type { Play, Spot } from "./types";

export const t = texts({
  name: ["Jenga", "Jenga"],
  tagline: ["Wyjmij klocek i nie zburz wieży", "Take a block, keep the tower up"],
  timer: ["Limit czasu na wybór klocka", "Limit the time to choose a block"],
  choose: ["Sekund na wybór", "Seconds to choose"],
  warning: ["Sekund po ostrzeżeniu", "Seconds after the warning"],
  finishTimer: ["Limit czasu na dokończenie ruchu", "Limit the time to finish the move"],
  finish: ["Sekund od wyboru klocka", "Seconds from the choice"],
  summary: [
    (time: string) => `${time} na wybór klocka`,
    (time: string) => `${time} to choose a block`,
  ],
  noTimer: ["Bez limitu czasu", "No time limit"],
  laid: [(n: number) => `Położone klocki: ${n}`, (n: number) => `Blocks laid: ${n}`],
  level: [(n: number) => `Piętro ${n}`, (n: number) => `Level ${n}`],
  slots: [
    ["lewy", "środkowy", "prawy"],
    ["left", "middle", "right"],
  ],
  loose: ["luźny", "loose"],
  tight: ["ciasny", "tight"],
  stuck: ["zakleszczony", "stuck"],
  out: [(mm: number) => `wysunięty o ${mm} mm`, (mm: number) => `${mm} mm out`],
  free: ["wyjęty", "taken out"],
  back: ["wsunięty z powrotem", "pushed back"],
  placed: ["położony", "laid on top"],
  dropped: [(n: number) => `spadłe klocki: ${n}`, (n: number) => `blocks dropped: ${n}`],
});

export const bots = texts({
  careless: ["nieuważny", "careless"],
  careful: ["ostrożny", "careful"],
});

export const endings = texts({
  fell: ["Wieża upadła.", "The tower fell."],
  was_falling: [
    "Wieża przewracała się już po poprzednim ruchu, zanim ktokolwiek jej dotknął.",
    "The tower was already falling after the previous turn, before anyone touched it.",
  ],
});

export function duration(seconds: number): string {
  return seconds % 60 ? `${seconds} s` : `${seconds / 60} min`;
}

/** Left and right are as seen from the corner where the camera starts. */
export function spotName({ level, slot }: Spot): string {
  return `${t.level(level + 1)}, ${t.slots[slot]}`;
}

function result(play: Play): string {
  if (play.type === "placed") return t.placed;
  if (play.free) return t.free;
  if (play.kind === "push_back") return t.back;
  const out = Math.round(Math.abs(play.out));
  return out ? `${t[play.feel]}, ${t.out(out)}` : t[play.feel];
}

export function describe(play: Play): string {
  const dropped = play.dropped && !play.fell ? ` – ${t.dropped(play.dropped)}` : "";
  return `${spotName(play)}: ${result(play)}${dropped}`;
}
