/** A knockout's bracket, built again from its lots alone, as docs/programmer/fairness.md says. */

import type { CupView } from "../../../net/wire";
import { RebuiltPairs } from "../rebuiltPairs";

const BRANCHES = 3;

/** The places of round 1 that go to the winner of a preliminary match. */
function preliminaryPlaces(players: number, size: number): Set<number> {
  const branch = size / BRANCHES;
  const spread = (n: number) => {
    let within = 0;
    for (let bit = 1; bit < branch; bit *= 2) {
      within = 2 * within + (Math.floor(n / BRANCHES / bit) % 2);
    }
    return (n % BRANCHES) * branch + within;
  };
  return new Set(Array.from({ length: players - size }, (_, n) => spread(n)));
}

export class RebuiltBracket extends RebuiltPairs {
  /** Those of the draw. A cup of two may get a third, who takes the next place. */
  private drawnFinalists: number[] = [];

  private get finalists(): number[] {
    const { drawnFinalists: drawn, places } = this;
    return drawn.length < BRANCHES && places.length > drawn.length
      ? [...drawn, drawn.length]
      : drawn;
  }

  /** Any further matches in the cup must be repeats of the final. */
  isShownIn({ matches }: CupView): boolean {
    return (
      matches.length >= this.matches.length &&
      matches.every(({ sides }, match) =>
        match < this.matches.length
          ? this.isMatch(match, sides)
          : this.holds(sides) && sides.every(({ place }) => this.finalists.includes(place)),
      )
    );
  }

  /** Adds a match, and returns the new place that its winner takes. */
  private addMatch(a = -1, b = -1): number {
    return this.places.push({ entry: null, feeder: this.matches.push([a, b]) - 1 }) - 1;
  }

  protected draw(order: number[]): number[] {
    let size = Math.min(order.length, BRANCHES);
    while (size && 2 * size <= order.length) size *= 2;
    const fedByPreliminary = preliminaryPlaces(order.length, size);
    let taken = 0;
    const next = () => this.addPlace(order[taken++]);
    let level = Array.from({ length: size }, (_, n) =>
      fedByPreliminary.has(n) ? this.addMatch(next(), next()) : next(),
    );
    while (level.length > BRANCHES) {
      level = level.flatMap((place, n, all) => (n % 2 ? this.addMatch(all[n - 1], place) : []));
    }
    this.drawnFinalists = level;
    for (const [n, a] of level.entries()) {
      for (const b of level.slice(n + 1)) this.matches.push([a, b]);
    }
    const drawn = this.places.flatMap(({ feeder }, place) => (feeder === null ? place : []));
    return this.matchesOf(drawn);
  }

  protected admit(entry: number, place?: number): number[] | null {
    if (place === undefined) {
      if (this.finalists.length !== BRANCHES - 1) return null;
      const third = this.addPlace(entry);
      for (const finalist of this.drawnFinalists) this.matches.push([finalist, third]);
      return this.matchesOf([third]);
    }
    const holder = this.places[place]?.entry;
    if (typeof holder !== "number") return null;
    const feeder = this.matches.push([this.addPlace(holder), this.addPlace(entry)]) - 1;
    this.places[place] = { entry: null, feeder };
    return [feeder];
  }
}
