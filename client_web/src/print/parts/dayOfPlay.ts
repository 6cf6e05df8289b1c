import { locale } from "../../language";
import type { TournamentView } from "../../net/wire";

/** The day of play, however much later the sheet is printed. */
export function dayOfPlay({ record, created }: TournamentView, cups: number[]): string {
  const draws = record.filter(({ kind, cup }) => kind === "draw" && cups.includes(cup ?? -1));
  const wall = draws.at(-1)?.signature.wall ?? created;
  return new Date(wall).toLocaleDateString(locale(), { dateStyle: "long" });
}
