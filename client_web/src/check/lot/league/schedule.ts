/** A round robin's schedule, rebuilt from its lots alone, as docs/programmer/fairness.md says. */

import type { CupView } from "../../../net/wire";
import { RebuiltPairs } from "../rebuiltPairs";
import { isSeatedInOrder } from "./seats";

function upTo(count: number): number[] {
  return Array.from({ length: count }, (_, n) => n);
}

export class RebuiltSchedule extends RebuiltPairs {
  /** Each match's round, kept by its pair, so that it goes and returns with an undoing. */
  private rounds = new WeakMap<[number, number], number>();

  /** Any further matches in the cup must be a play-off. */
  isShownIn({ matches }: CupView): boolean {
    return (
      matches.length >= this.matches.length &&
      matches.every((match, n) =>
        n < this.matches.length
          ? this.isMatch(n, match.sides) &&
            match.round === this.roundOf(n) &&
            isSeatedInOrder(match)
          : match.stage === "play_off" && this.holds(match.sides),
      )
    );
  }

  /** The circle method. */
  protected draw(order: number[]): number[] {
    for (const entry of order) this.addPlace(entry);
    const size = order.length - 1 + (order.length % 2);
    for (const turn of upTo(size)) {
      if (size < order.length) this.addMatch(turn + 1, turn, size, turn % 2 === 0);
      for (let step = 1; step <= size / 2; step++) {
        this.addMatch(turn + 1, (turn + step) % size, (turn - step + size) % size, step % 2 === 1);
      }
    }
    return upTo(this.matches.length);
  }

  protected admit(entry: number): number[] {
    const unmet = upTo(this.places.length);
    const rounds = unmet.map((n) => n + 1);
    const leads = unmet.map((place) =>
      this.matches.reduce((sum, [a, b]) => sum + Number(a === place) - Number(b === place), 0),
    );
    const resting = rounds.map((round) => {
      const busy = this.matches.filter((_, n) => this.roundOf(n) === round).flat();
      const at = unmet.findIndex((place) => !busy.includes(place));
      return at < 0 ? undefined : unmet.splice(at, 1)[0];
    });
    const late = this.addPlace(entry);
    for (const round of rounds) {
      const place = resting[round - 1] ?? unmet.shift() ?? -1;
      const lead = leads[place] ?? 0;
      this.addMatch(round, late, place, lead ? lead > 0 : round % 2 === 0);
    }
    return this.matchesOf([late]);
  }

  private roundOf(match: number): number | undefined {
    const pair = this.matches[match];
    return pair && this.rounds.get(pair);
  }

  private addMatch(round: number, a: number, b: number, aFirst: boolean): void {
    const pair: [number, number] = aFirst ? [a, b] : [b, a];
    this.matches.push(pair);
    this.rounds.set(pair, round);
  }
}
