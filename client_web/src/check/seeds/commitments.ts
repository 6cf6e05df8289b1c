/** What this browser saw before any seed was revealed. A check is only as good as this memory. */
import type { Signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { randomHex } from "../../net/identity";
import type { Note, Room, Seat, Tournament } from "../../net/protocol";
import { storedSignal } from "../../storage";

/** Of each kind; the oldest are forgotten. */
const MOST_KEPT = 200;

export interface Seen {
  id: string;
  seal: string;
  /** Whether it was seen before the players' entropy was known. */
  early?: boolean;
  /** What this device added, and where it sat until the start. */
  own?: { entropy: string; sat: Seat };
  start?: { salt: string; seat: Seat | null };
}

const games = storedSignal<Seen[]>("seals.games", []);
const lots = storedSignal<Seen[]>("seals.lots", []);

function all(shelf: Signal<Seen[]>): Seen[] {
  const stored: unknown = shelf.peek();
  return Array.isArray(stored) ? stored.filter((seen) => typeof seen?.seal === "string") : [];
}

function recall(shelf: Signal<Seen[]>, id: string): Seen | undefined {
  return all(shelf).find((seen) => seen.id === id);
}

/** What was seen first stands: the server cannot replace it by showing something else. */
function keep(shelf: Signal<Seen[]>, news: Seen): Seen {
  const known = recall(shelf, news.id);
  if (known && Object.keys(news).every((key) => key in known)) return known;
  const seen = { ...news, ...known };
  shelf.value = [...all(shelf).filter(({ id }) => id !== news.id), seen].slice(-MOST_KEPT);
  return seen;
}

/** A cup's seal is for its next lot, which is known by how many came before it. */
function lotId(tournament: string, cup: number | null, earlier: Note[]): string {
  return `${tournament}/${cup}/${earlier.filter((note) => note.lot && note.cup === cup).length}`;
}

export function seenOfGame(room: string): Seen | undefined {
  return recall(games, room);
}

export function seenOfLot({ id, record }: Tournament, line: number): Seen | undefined {
  return recall(lots, lotId(id, record[line]?.cup ?? null, record.slice(0, line)));
}

/** The same from every tab and at every try, as only the first "ready" counts. */
export function entropyFor(id: string, seal: string, sat: Seat): string {
  const own = { entropy: randomHex(16), sat };
  return (keep(games, { id, seal, early: true, own }).own ?? own).entropy;
}

export function useRememberGame({ id, phase, chance }: Room, seat: Seat | null): void {
  const { commitment: seal, salt } = chance;
  useEffect(() => {
    if (phase === "waiting") keep(games, { id, seal, early: true });
    if (phase === "playing") keep(games, { id, seal, early: false, start: { salt, seat } });
  }, [id, phase, seal, salt, seat]);
}

export function useRememberLots(tournament: Tournament | undefined): void {
  const seals = tournament?.cups.map(({ commitment }) => commitment).join();
  const { id, record } = tournament ?? {};
  useEffect(() => {
    if (!id || !record || !seals) return;
    for (const [cup, seal] of seals.split(",").entries()) {
      keep(lots, { id: lotId(id, cup, record), seal, early: true });
    }
  }, [id, record, seals]);
}
