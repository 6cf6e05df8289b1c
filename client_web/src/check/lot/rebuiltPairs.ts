/** A cup's pairs, rebuilt from its lots and record alone, as docs/programmer/fairness.md says. */

import type { CupView, Note, Side } from "../../net/wire";
import { inHat } from "../seeds/random";

export type Holder = Pick<Side, "entry" | "feeder">;
export type Pair = [Side, Side];

/** Compares only the feeder where there is one: that match's winner is not a matter of any lot. */
function isSame(a?: Holder, b?: Holder): boolean {
  return !!a && !!b && a.feeder === b.feeder && (a.feeder !== null || a.entry === b.entry);
}

interface Version {
  places: Holder[];
  matches: [number, number][];
}

/** What all formats share: places and matches, their reseeding, and the undoing of both. */
export abstract class RebuiltPairs {
  protected places: Holder[] = [];
  protected matches: [number, number][] = [];
  /** By line of the record: the pairs on both sides of it, for a later line that undoes it. */
  private changes = new Map<number, [before: Version, after: Version]>();
  private lastChange = -1;

  /** Makes the first places and matches, and returns the matches that the lot filled. */
  protected abstract draw(order: number[]): number[];

  /** Lets a late entrant in, and returns their matches. `place` is the one that a lot chose. */
  protected abstract admit(entry: number, place?: number): number[] | null;

  /** Whether the cup shows these pairs. */
  abstract isShownIn(cup: CupView): boolean;

  /**
   * Applies a line of the record. Returns the matches that it made or changed, or null if the line
   * is impossible among these pairs.
   */
  follow(note: Note, line: number): number[] | null {
    const undone = this.changes.get(note.undoes ?? -1);
    if (!undone && !this.changesPairs(note)) {
      if (note.kind !== "draw") return [];
      return note.lot && !this.places.length ? this.draw(note.lot.order) : null;
    }
    const before = this.version();
    const changed = undone ? this.takeBack(...undone) : this.change(note);
    this.changes.set(line, [before, this.version()]);
    this.changedAt(line);
    return changed;
  }

  /** Whether a line that `follow` was given changed the pairs after their draw. */
  changedAfter(line: number): boolean {
    return this.lastChange > line;
  }

  side(place = -1): Side {
    return { place, entry: null, feeder: null, ...this.places[place] };
  }

  pair(match: number): Pair {
    return [this.side(this.matches[match]?.[0]), this.side(this.matches[match]?.[1])];
  }

  protected changesPairs({ kind }: Note): boolean {
    return kind === "redraw" || kind === "swap" || kind === "late_entry";
  }

  protected changedAt(line: number): void {
    this.lastChange = line;
  }

  /** The places that a swap exchanged. */
  protected swapped({ after }: Note): number[] {
    return [...new Set(after.flat().flatMap((side) => (this.holds([side]) ? [] : side.place)))];
  }

  protected holds(sides: Side[]): boolean {
    return sides.every((side) => isSame(side, this.places[side.place]));
  }

  /** Whether a match that the cup shows has this one's places, in order, and their holders. */
  protected isMatch(match: number, sides: Side[]): boolean {
    return this.holds(sides) && sides.every(({ place }, n) => this.matches[match]?.[n] === place);
  }

  protected matchesOf(places: number[]): number[] {
    const wanted = new Set(places);
    return this.matches.flatMap((pair, match) =>
      pair.some((place) => wanted.has(place)) ? match : [],
    );
  }

  protected addPlace(entry = -1): number {
    return this.places.push({ entry, feeder: null }) - 1;
  }

  private version(): Version {
    return { places: [...this.places], matches: [...this.matches] };
  }

  private takeBack(before: Version, after: Version): number[] {
    if (before.places.length === after.places.length) {
      for (const [n, holder] of before.places.entries()) {
        if (!isSame(holder, after.places[n])) this.places[n] = holder;
      }
    } else {
      this.places = [...before.places];
      this.matches = [...before.matches];
    }
    return [];
  }

  private change(note: Note): number[] | null {
    const { kind, lot, entries, before, after } = note;
    if (kind === "late_entry") return this.admit(entries[0] ?? -1, lot?.order[0]);
    if (!this.holds(before.flat())) return null;
    const targets = lot ? inHat(lot) : this.swapped(note);
    if (!lot && targets.length !== 2) return null;
    const moved = (lot?.order ?? [...targets].reverse()).map((place) => this.places[place]);
    for (const [n, target] of targets.entries()) {
      const holder = moved[n];
      if (!holder) return null;
      this.places[target] = holder;
    }
    return this.holds(after.flat()) ? this.matchesOf(targets) : null;
  }
}
