import { storedSignal } from "../storage";

/** The number of the table that this phone referees. */
export const refereedTable = storedSignal<number | null>("table", null);
