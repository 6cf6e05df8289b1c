/** How a shared screen stands, and how large it is. */
import { signal } from "@preact/signals";
import { storedSignal } from "../../storage";

/** A screen that is worked by touch probably lies on the table, and one with a mouse stands. */
export const liesFlat = storedSignal("flat", matchMedia("(pointer: coarse)").matches);

const large = matchMedia("(min-width: 40rem) and (min-height: 40rem)");

/** Whether a player fits along each of the board's four edges. */
export const isLarge = signal(large.matches);
large.onchange = ({ matches }) => {
  isLarge.value = matches;
};
