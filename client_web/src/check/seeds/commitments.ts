/**
 * The commitments (hashes of secret seeds, "seals" on screen) that this browser saw before the
 * seeds were revealed. A check is only as good as this memory.
 */
import type { Signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { randomHex } from "../../net/identity";
import type { Note, RoomView, Seat, TournamentView } from "../../net/wire";
import { storedSignal } from "../../storage";

/** Of games, and again of lots. The oldest are forgotten. */
const MOST_KEPT = 200;

/** Kept in `localStorage`, so its fields keep their names. */
export interface Seen {
  id: string;
  /** The commitment. */
  seal: string;
  /** Whether it was seen before the players' entropy was known. */
  early?: boolean;
  /**
   * What this device added, and where it sat then. In a room for more than two it `movesUp` if an
   * earlier arrival leaves.
   */
  own?: { entropy: string; sat: Seat; movesUp?: boolean };
  start?: { salt: string; seat: Seat | null };
}

const games = storedSignal<Seen[]>("seals.games", []);
const lots = storedSignal<Seen[]>("seals.lots", []);

function allIn(store: Signal<Seen[]>): Seen[] {
  const stored: unknown = store.peek();
  return Array.isArray(stored) ? stored.filter((seen) => typeof seen?.seal === "string") : [];
}

function recall(store: Signal<Seen[]>, id: string): Seen | undefined {
  return allIn(store).find((seen) => seen.id === id);
}

/**
 * Adds new fields only, so that the server cannot replace what was seen by showing something else.
 */
function keep(store: Signal<Seen[]>, sighting: Seen): Seen {
  const known = recall(store, sighting.id);
  if (known && Object.keys(sighting).every((key) => key in known)) return known;
  const seen = { ...sighting, ...known };
  store.value = [...allIn(store).filter(({ id }) => id !== sighting.id), seen].slice(-MOST_KEPT);
  return seen;
}

/**
 * Names a lot by its cup and by how many came before it: a cup's commitment is for its next lot.
 */
function lotId(tournament: string, cup: number | null, earlier: Note[]): string {
  return `${tournament}/${cup}/${earlier.filter((note) => note.lot && note.cup === cup).length}`;
}

export function seenOfGame(room: string): Seen | undefined {
  return recall(games, room);
}

export function seenOfLot({ id, record }: TournamentView, line: number): Seen | undefined {
  return recall(lots, lotId(id, record[line]?.cup ?? null, record.slice(0, line)));
}

/**
 * This player's share of the salt. It is the same from every tab and at every try, as only the
 * first "ready" counts.
 */
export function entropyFor(id: string, seal: string, sat: Seat, movesUp: boolean): string {
  const own = { entropy: randomHex(16), sat, movesUp };
  return (keep(games, { id, seal, early: true, own }).own ?? own).entropy;
}

/** Remembers a room's commitment, and its salt once the game has started. */
export function useRememberGame({ id, phase, chance }: RoomView, seat: Seat | null): void {
  const { commitment: seal, salt } = chance;
  useEffect(() => {
    if (phase === "waiting") keep(games, { id, seal, early: true });
    if (phase === "playing") keep(games, { id, seal, early: false, start: { salt, seat } });
  }, [id, phase, seal, salt, seat]);
}

/** Remembers each cup's commitment for its next lot. */
export function useRememberLots(tournament: TournamentView | undefined): void {
  const commitments = tournament?.cups.map(({ commitment }) => commitment).join();
  const { id, record } = tournament ?? {};
  useEffect(() => {
    if (!id || !record || !commitments) return;
    for (const [cup, seal] of commitments.split(",").entries()) {
      keep(lots, { id: lotId(id, cup, record), seal, early: true });
    }
  }, [id, record, commitments]);
}
