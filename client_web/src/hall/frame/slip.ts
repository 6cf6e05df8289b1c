import type { Side } from "../../net/wire";

/** What comes out of the hat: a pair, or somebody who has no match. */
export interface Slip {
  round: number;
  match: number | null;
  sides: readonly (Side & { bye: boolean })[];
  /** For a slip without a match: what that means. */
  label?: string;
}
