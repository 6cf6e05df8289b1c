/** A cup's bracket, built again from its lots alone, as docs/fairness.md says. */

import type { CupView, Note, Side } from "../../../net/wire";
import { inHat } from "../../seeds/random";

const BRANCHES = 3;

type Holder = Pick<Side, "entry" | "feeder">;
export type Pair = [Side, Side];
/** Compares only the feeder where there is one: that match's winner is not a matter of any lot. */
function isSame(a?: Holder, b?: Holder): boolean {
  return !!a && !!b && a.feeder === b.feeder && (a.feeder !== null || a.entry === b.entry);
}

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

interface Version {
  places: Holder[];
  matches: [number, number][];
  finalists: number[];
}

const CHANGES_PAIRS: Note["kind"][] = ["redraw", "swap", "late_entry"];

export class RebuiltBracket {
  private places: Holder[] = [];
  private matches: [number, number][] = [];
  private finalists: number[] = [];
  /** By line of the record: the bracket on both sides of it, for a later line that undoes it. */
  private changes = new Map<number, [before: Version, after: Version]>();

  /**
   * Applies a line of the record. Returns the matches that it made or changed, or null if the line
   * is impossible in this bracket.
   */
  follow(note: Note, line: number): number[] | null {
    const undone = this.changes.get(note.undoes ?? -1);
    if (!undone && !CHANGES_PAIRS.includes(note.kind)) return this.apply(note);
    const before = this.version();
    const changed = undone ? this.takeBack(...undone) : this.apply(note);
    this.changes.set(line, [before, this.version()]);
    return changed;
  }

  /** Whether a line that `follow` was given changed the pairs after their draw. */
  changedAfter(line: number): boolean {
    return [...this.changes.keys()].some((later) => later > line);
  }

  private version(): Version {
    return { places: [...this.places], matches: [...this.matches], finalists: [...this.finalists] };
  }

  private takeBack(before: Version, after: Version): number[] {
    if (before.places.length === after.places.length) {
      for (const [n, holder] of before.places.entries()) {
        if (!isSame(holder, after.places[n])) this.places[n] = holder;
      }
    } else {
      this.places = [...before.places];
      this.matches = [...before.matches];
      this.finalists = [...before.finalists];
    }
    return [];
  }

  private apply({ kind, lot, entries, before, after }: Note): number[] | null {
    if (kind === "draw") return lot && !this.places.length ? this.draw(lot.order) : null;
    if (kind === "late_entry") return this.admit(entries[0] ?? -1, lot?.order[0]);
    if (kind !== "redraw" && kind !== "swap") return [];
    if (!this.holds(before.flat())) return null;
    const swapped = after.flat().filter((side) => !this.holds([side]));
    const targets = (lot && inHat(lot)) ?? [...new Set(swapped.map(({ place }) => place))];
    if (!lot && targets.length !== 2) return null;
    const moved = (lot?.order ?? [...targets].reverse()).map((place) => this.places[place]);
    for (const [n, target] of targets.entries()) {
      const holder = moved[n];
      if (!holder) return null;
      this.places[target] = holder;
    }
    return this.holds(after.flat()) ? this.matchesOf(new Set(targets)) : null;
  }

  side(place = -1): Side {
    return { place, entry: null, feeder: null, ...this.places[place] };
  }

  pair(match: number): Pair {
    return [this.side(this.matches[match]?.[0]), this.side(this.matches[match]?.[1])];
  }

  /** Whether the cup shows this bracket. Any further matches in it must be repeats of the final. */
  isShownIn({ matches }: CupView): boolean {
    const isExpected = ({ place }: Side, match: number, n: number) =>
      match < this.matches.length
        ? this.matches[match]?.[n] === place
        : this.finalists.includes(place);
    return (
      matches.length >= this.matches.length &&
      matches.every(
        ({ sides }, match) =>
          this.holds(sides) && sides.every((side, n) => isExpected(side, match, n)),
      )
    );
  }

  private holds(sides: Side[]): boolean {
    return sides.every((side) => isSame(side, this.places[side.place]));
  }

  private matchesOf(places: Set<number>): number[] {
    return this.matches.flatMap((pair, match) =>
      pair.some((place) => places.has(place)) ? match : [],
    );
  }

  private addPlace(entry = -1): number {
    return this.places.push({ entry, feeder: null }) - 1;
  }

  /** Adds a match, and returns the new place that its winner takes. */
  private addMatch(a = -1, b = -1): number {
    return this.places.push({ entry: null, feeder: this.matches.push([a, b]) - 1 }) - 1;
  }

  private draw(order: number[]): number[] {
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
    this.finalists = level;
    for (const [n, a] of level.entries()) {
      for (const b of level.slice(n + 1)) this.matches.push([a, b]);
    }
    const drawn = this.places.flatMap(({ feeder }, place) => (feeder === null ? place : []));
    return this.matchesOf(new Set(drawn));
  }

  private admit(entry: number, place?: number): number[] | null {
    if (place === undefined) {
      const third = this.addPlace(entry);
      for (const finalist of this.finalists) this.matches.push([finalist, third]);
      return this.finalists.push(third) === BRANCHES ? this.matchesOf(new Set([third])) : null;
    }
    const holder = this.places[place]?.entry;
    if (typeof holder !== "number") return null;
    const feeder = this.matches.push([this.addPlace(holder), this.addPlace(entry)]) - 1;
    this.places[place] = { entry: null, feeder };
    return [feeder];
  }
}
