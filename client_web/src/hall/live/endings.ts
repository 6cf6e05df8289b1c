/** The endings that the hall is showing. Its view of the tournament is frozen meanwhile. */
import { computed, signal } from "@preact/signals";
import type { RoomView } from "../../net/wire";

/** How many endings may wait their turn. More would hold up the calls for too long. */
const MOST_CUT_INS = 3;

/** The room on the rotation's own live board, and whether that is showing its ending. */
export const onShow = signal<{ id?: string; ending: boolean }>({ ending: false });

/** Games that ended in a spectacle while the hall showed something else, as they were just before. */
const waiting = signal<RoomView[]>([]);

export const showingEnding = computed(() => onShow.value.ending || waiting.value.length > 0);

/** The game that the hall cuts to now. */
export const cutIn = computed(() => (onShow.value.ending ? undefined : waiting.value[0]));

export function addCutIn(before: RoomView): void {
  if (before.id !== onShow.peek().id && waiting.peek().length < MOST_CUT_INS)
    waiting.value = [...waiting.peek(), before];
}

export function endCutIn(id: string): void {
  waiting.value = waiting.peek().filter((room) => room.id !== id);
}

export function clearCutIns(): void {
  waiting.value = [];
}
