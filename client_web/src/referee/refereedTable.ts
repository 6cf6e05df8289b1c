import { storedSignal } from "../storage";

/** The table that this phone lies on. */
export const refereedTable = storedSignal<number | null>("table", null);
