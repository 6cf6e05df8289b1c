import { locale } from "../../language";
import type { Tournament } from "../../net/protocol";

/** The day of play, however much later the sheet is printed. */
export function dayOfPlay({ record, created }: Tournament, cups: number[]): string {
  const draws = record.filter(({ kind, cup }) => kind === "draw" && cups.includes(cup ?? -1));
  const wall = draws.at(-1)?.signature.wall ?? created;
  return new Date(wall).toLocaleDateString(locale(), { dateStyle: "long" });
}
