/** Round 1 of a Swiss cup, rebuilt from its lots and record. See docs/programmer/fairness.md. */

import type { CupView, Note } from "../../../net/wire";
import { RebuiltPairs } from "../rebuiltPairs";
import { isSeatedInOrder } from "./seats";

/** What a line of the record changed: who is in which list, so that an undoing can reverse it. */
type Effect = [list: Set<number>, member: number, added: boolean];

const CHANGES_FIELD: Note["kind"][] = [
  "late_entry",
  "withdrawal",
  "disqualification",
  "reinstatement",
  "sit_out",
  "back_in",
  "undo",
];

/**
 * Until round 1 begins, it is mended whenever somebody comes or goes. The record does not say when a
 * round began without the judge, nor that an undoing took with it the walkover that began the round.
 * So there is a reading for each line by which either may have happened.
 */
export function readingsOfFirstRound(lines: [number, Note][]): RebuiltFirstRound[] {
  const linesOf = (kinds: Note["kind"][]) =>
    lines.flatMap(([line, { kind }]) => (kinds.includes(kind) ? line : []));
  return [
    ...[Infinity, ...linesOf(CHANGES_FIELD)].map((line) => new RebuiltFirstRound(line, -1)),
    ...linesOf(["undo"]).map((line) => new RebuiltFirstRound(Infinity, line)),
  ];
}

class RebuiltFirstRound extends RebuiltPairs {
  /** The order of the draw, and then of the late entries. */
  private order: number[] = [];
  private entrants = new Set<number>();
  private left = new Set<number>();
  private sittingOut = new Set<number>();
  /** The lines that began the round and stand: the judge's starts, and results given early. */
  private starts = new Set<number>();
  private results = new Set<number>();
  private effects = new Map<number, Effect>();

  constructor(
    private readonly begunBy: number,
    private readonly resultsLostAt: number,
  ) {
    super();
  }

  override follow(note: Note, line: number): number[] | null {
    const changed = super.follow(note, line);
    const effect = this.effectOf(note, line);
    if (effect) {
      const [list, member, added] = effect;
      if (list.has(member) !== added) this.effects.set(line, effect);
      if (added) list.add(member);
      else list.delete(member);
    }
    if (note.kind === "late_entry") this.admit(note.entries[0] ?? -1);
    if (line === this.resultsLostAt) this.results.clear();
    const begun = this.starts.size || this.results.size || line >= this.begunBy;
    if (!begun && CHANGES_FIELD.includes(note.kind)) this.mend(line);
    return changed;
  }

  isShownIn({ matches, byes }: CupView): boolean {
    const shown = matches.filter(({ round }) => round === 1);
    const bye = this.places.length % 2 ? this.places.at(-1)?.entry : "";
    return (
      shown.length === this.matches.length &&
      shown.every((match, n) => this.isMatch(n, match.sides) && isSeatedInOrder(match)) &&
      byes.flatMap(({ round, entry }) => (round === 1 ? entry : [])).join() === `${bye}`
    );
  }

  protected draw(order: number[]): number[] {
    this.order = [...order];
    this.entrants = new Set(order);
    this.pairInOrder(order);
    return [...this.matches.keys()];
  }

  /** They get a place only when the round is mended. */
  protected admit(entry: number): number[] {
    this.order = [...this.order.filter((each) => each !== entry), entry];
    return [];
  }

  /** Later rounds are paired by results, so their swaps are no matter of the lot. */
  protected override changesPairs({ kind, round }: Note): boolean {
    return kind === "redraw" || (kind === "swap" && round === 1);
  }

  /** The bye is in no pair, so a swap names whoever gets it instead. */
  protected override swapped(note: Note): number[] {
    return [...super.swapped(note), ...note.entries.map(() => this.places.length - 1)];
  }

  private effectOf({ kind, round, entries, undoes }: Note, line: number): Effect | undefined {
    const [entry = -1] = entries;
    const undone = this.effects.get(undoes ?? -1);
    if (undone) return [undone[0], undone[1], !undone[2]];
    if (kind === "late_entry") return [this.entrants, entry, true];
    if (kind === "withdrawal" || kind === "disqualification") return [this.left, entry, true];
    if (kind === "reinstatement") return [this.left, entry, false];
    if (round === 1 && (kind === "sit_out" || kind === "back_in")) {
      return [this.sittingOut, entry, kind === "sit_out"];
    }
    if (kind === "walkover" || kind === "award") return [this.results, line, true];
    return kind === "round_started" ? [this.starts, line, true] : undefined;
  }

  /** Pairs whose players are both there stay. The others are paired in the order of the draw. */
  private mend(line: number): void {
    const players = this.order.filter(
      (n) => this.entrants.has(n) && !this.left.has(n) && !this.sittingOut.has(n),
    );
    const there = new Set(players);
    const placed = this.places.map(({ entry }) => entry ?? -1);
    const fits = placed.length === there.size && placed.every((n) => there.has(n));
    if (fits || there.size < 2) return;
    const kept = this.matches
      .map((pair) => pair.map((place) => placed[place] ?? -1))
      .filter((pair) => pair.every((n) => there.has(n)))
      .flat();
    this.pairInOrder([...new Set([...kept, ...players])]);
    this.changedAt(line);
  }

  private pairInOrder(players: number[]): void {
    this.places = players.map((entry) => ({ entry, feeder: null }));
    this.matches = players.flatMap((_, n): [number, number][] => (n % 2 ? [[n - 1, n]] : []));
  }
}
