/** What a review's rows are, and how they are put into words. */
import { gameId, gameNamed } from "../../games";
import { locale } from "../../language";
import type { FieldChange, KnownPerson, ReviewRow, TournamentView } from "../../net/wire";
import { type kinds, meanings, t } from "./texts";

export type Kind = keyof typeof kinds;
export type State = Exclude<Kind, "all" | "misfit">;

export function stateOf({ skipped, person, known, changes }: ReviewRow): State {
  if (skipped) return "skipped";
  if (!person) return "bad";
  if (!known) return "new";
  return changes?.length ? "changed" : "unchanged";
}

export function isOfKind(row: ReviewRow, kind: Kind): boolean {
  return (
    kind === "all" || (kind === "misfit" ? Boolean(row.misfits?.length) : stateOf(row) === kind)
  );
}

export function countOf(rows: ReviewRow[], kind: Kind): number {
  return rows.filter((row) => isOfKind(row, kind)).length;
}

export function rowText({ person, cells }: ReviewRow): string {
  return person?.name ?? Object.values(cells).join(" ");
}

export function withClass({ name, group }: Pick<KnownPerson, "name" | "group">): string {
  return group ? `${name} (${group})` : name;
}

/** Names together the games that have the same text, as in "A, B: klasy 1–3". */
export function byGames(pairs: (readonly [game: string, text: string])[]): string[] {
  const games = new Map<string, string[]>();
  for (const [game, text] of pairs) {
    games.set(text, [...(games.get(text) ?? []), gameNamed(game).words.name]);
  }
  return [...games].map(([text, names]) => names.join(", ") + (text && `: ${text}`));
}

export function cupNames(tournament: TournamentView, cups: number[] = []): string {
  const theirs = tournament.cups.filter(({ id }) => cups.includes(id));
  return byGames(theirs.map(({ rules, name }) => [gameId(rules), name])).join("; ") || "—";
}

export function dayText(born: string): string {
  return new Date(born).toLocaleDateString(locale(), { dateStyle: "medium", timeZone: "UTC" });
}

function detailName(key: string): string {
  return key === "school" || key === "sex" || key === "category" ? meanings[key] : key;
}

export function detailText(key: string, value: string): string {
  return key === "sex" && (value === "f" || value === "m") ? t[value] : value;
}

export function changeText(
  tournament: TournamentView,
  row: ReviewRow,
  change: FieldChange,
): string {
  const arrow = (name: string, text = (value: string) => value) =>
    `${name}: ${[change.old, change.new].map((value) => (value ? text(value) : "—")).join(" → ")}`;
  switch (change.field) {
    case "cups": {
      const [was, now] = [row.known?.cups ?? [], row.cups ?? []];
      const only = (these: number[], others: number[]) =>
        cupNames(
          tournament,
          these.filter((cup) => !others.includes(cup)),
        );
      return `${only(was, now)} → ${only(now, was)}`;
    }
    case "approved":
      return t.approved;
    case "no_phone":
      return row.person?.no_phone ? `${t.hasPhone} → ${t.noPhone}` : `${t.noPhone} → ${t.hasPhone}`;
    case "details":
      return arrow(detailName(change.detail ?? ""), (v) => detailText(change.detail ?? "", v));
    case "born":
      return arrow(meanings.born, dayText);
    default:
      return arrow(meanings[change.field]);
  }
}
