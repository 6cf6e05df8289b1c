import { englishCount, polishCount, texts } from "../../language";
import type { Games } from "../../net/wire";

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
  laid: [(n: number) => `Położone: ${n}`, (n: number) => `Blocks laid: ${n}`],
  level: [(n: number) => `Piętro ${n}`, (n: number) => `Level ${n}`],
  slots: [
    ["lewy", "środkowy", "prawy"],
    ["left", "middle", "right"],
  ],
  loose: ["luźny", "loose"],
  tight: ["ciasny", "tight"],
  stuck: ["trzyma wieżę", "holds the tower"],
  side: ["boczny", "side"],
  out: ["trochę wysunięty", "a little out"],
  halfOut: ["wysunięty do połowy", "half out"],
  free: ["wyjęty", "taken out"],
  back: ["wsunięty z powrotem", "pushed back"],
  placed: ["położony", "laid on top"],
  fell: ["wieża runęła", "the tower fell"],
  slidOff: ["spadł z wieży", "fell off"],
  dropped: [
    (n: number) => polishCount(n, "klocek spadł", "klocki spadły", "klocków spadło"),
    (n: number) => `${englishCount(n, "block")} dropped`,
  ],
  followed: [
    "Wieża ruszyła za klockiem, więc ręka się zatrzymała.",
    "The tower began to follow, so the hand stopped.",
  ],
  toppled: [
    (name: string) => `${name} przewraca wieżę.`,
    (name: string) => `${name} toppled the tower.`,
  ],
  youToppled: ["Wieża runęła w Twoim ruchu.", "You toppled the tower."],
  height: [
    (levels: number) => `Wieża ma ${polishCount(levels, "piętro", "piętra", "pięter")}.`,
    (levels: number) => `The tower has ${englishCount(levels, "level")}.`,
  ],
});

/** For a screen reader alone. */
export const spoken = texts({
  only: [
    (slots: string[]) => (slots.length ? `tylko ${slots.join(" i ")}` : "pusto"),
    (slots: string[]) => (slots.length ? `only ${slots.join(" and ")}` : "empty"),
  ],
  fallen: ["Klocki leżą na stole.", "The blocks lie on the table."],
});

export const bots = texts({
  careless: ["nieuważny", "careless"],
  careful: ["ostrożny", "careful"],
});

export const refusals = texts<Record<Games["jenga"]["refusal"], string>>({
  too_high: [
    "Klocek wolno wyjąć tylko spod najwyższego pełnego piętra.",
    "Take a block only from below the highest complete level.",
  ],
  must_push_back: ["Najpierw wsuń poprzedni klocek.", "Push the other block back first."],
  block_chosen: [
    "Klocek wysunięty do połowy jest już wybrany. Wyjmij go do końca.",
    "A block that is half-way out is chosen. Take it all the way out.",
  ],
  must_place: ["Najpierw połóż klocek na szczycie.", "Lay the block on top first."],
  must_take: ["Najpierw wyjmij klocek.", "Take a block out first."],
});

export const endings = texts({
  fell: ["Kto ją przewróci, przegrywa.", "Whoever does so loses."],
  was_falling: [
    "Przewracała się już, zanim ktokolwiek znów jej dotknął.",
    "It was already falling before anyone touched it again.",
  ],
});

export function duration(seconds: number): string {
  return seconds % 60 ? `${seconds} s` : `${seconds / 60} min`;
}
