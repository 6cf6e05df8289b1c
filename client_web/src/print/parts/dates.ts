import { dayAndTime, locale } from "../../language";
import type { CupView, Note, TournamentView } from "../../net/wire";
import { t } from "../texts";

/** For a cup with no dated game: it was decided by rulings, or stored before games had dates. */
const SIGNS_OF_PLAY: Note["kind"][] = ["draw", "round_started", "award", "walkover", "dispute"];

export function dayOf(wall: number): string {
  return new Date(wall).toLocaleDateString(locale(), { dateStyle: "long" });
}

/** The day of these cups' latest game, however much earlier the draw or later the printing. */
export function dayOfPlay({ record, created }: TournamentView, cups: CupView[]): string {
  const lastSign = (id: number) =>
    record.filter(({ kind, cup }) => cup === id && SIGNS_OF_PLAY.includes(kind)).at(-1);
  const times = cups.map(({ id, played_at }) => played_at ?? lastSign(id)?.signature.wall ?? 0);
  return dayOf(Math.max(0, ...times) || created);
}

/** Dates a sheet whose content may still change. */
export function asOfNow(): string {
  return t.asOf(dayAndTime(Date.now()));
}
