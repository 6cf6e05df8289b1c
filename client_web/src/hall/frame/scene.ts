import type { ComponentChild } from "preact";
import type { TournamentView } from "../../net/wire";

const LONG_NAME = 40;
/** One screenful of the rotation. */
export interface Scene {
  kind:
    | "calls"
    | "names"
    | "live"
    | "bracket"
    | "final"
    | "round"
    | "standings"
    | "awards"
    | "podium"
    | "welcome";
  key: string;
  title: string;
  page?: string;
  body: ComponentChild;
}

export const pageLabel = (n: number, { length }: unknown[]) =>
  length > 1 ? `${n + 1}/${length}` : "";

export function hasLongNames({ entries }: TournamentView): boolean {
  return entries.some(({ name }) => name.length > LONG_NAME);
}
