import type { Person, TournamentView } from "../../net/wire";
import { existingCups } from "../../tournament/model/cups";
import { cupName } from "../../tournament/model/names";
import { t } from "./listTexts";
import type { Indexed } from "./search";

const NAMED = [
  "all",
  "waiting",
  "absent",
  "misfits",
  "incomplete",
  "doubles",
  "own",
  "noCup",
] as const;

/** A number is a cup. */
export type Filter = (typeof NAMED)[number] | number;

/** Those who wait for approval are not counted yet, as they may be a prankster's hundreds. */
export function isMisfit({ approved, misfits }: Person): boolean {
  return approved && misfits.length > 0;
}

export function isIncomplete({ approved, lacking, cups }: Person): boolean {
  return approved && lacking.length > 0 && cups.length > 0;
}

export function isDouble({ approved, maybe_double }: Person): boolean {
  return approved && maybe_double;
}

export function isDrawn({ cups }: TournamentView, person: Person): boolean {
  return person.cups.some((cup) => cups[cup]?.status !== "entries");
}

function testFor(filter: Filter, rows: Indexed[]): (row: Indexed) => boolean {
  switch (filter) {
    case "all":
      return () => true;
    case "waiting":
      return ({ person }) => !person.approved;
    case "absent":
      return ({ person }) => !person.present;
    case "misfits":
      return ({ person }) => isMisfit(person);
    case "incomplete":
      return ({ person }) => isIncomplete(person);
    case "doubles": {
      const names = new Set(rows.filter(({ person }) => isDouble(person)).map(({ name }) => name));
      return ({ name }) => names.has(name);
    }
    case "own":
      return ({ person }) => person.entered_at !== null && !person.listed;
    case "noCup":
      return ({ person }) => !person.cups.length;
    default:
      return ({ person }) => person.cups.includes(filter);
  }
}

/** In the order that suits the filter. Namesakes stand together. */
export function filtered(rows: Indexed[], filter: Filter): Indexed[] {
  const found = rows.filter(testFor(filter, rows));
  if (filter === "own" || filter === "waiting")
    return found.sort((a, b) => b.person.id - a.person.id);
  if (filter === "doubles") return found.sort((a, b) => a.name.localeCompare(b.name));
  return found.sort((a, b) => Number(a.person.approved) - Number(b.person.approved));
}

/** The filters that would show somebody, and the chosen one, each with its count. */
export function filterOptions(tournament: TournamentView, rows: Indexed[], chosen: Filter) {
  const all: (readonly [Filter, string])[] = [
    ...NAMED.map((filter) => [filter, t[filter]] as const),
    ...existingCups(tournament).map((cup) => [cup.id, cupName(cup)] as const),
  ];
  return all.flatMap(([filter, label]) => {
    const { length } = rows.filter(testFor(filter, rows));
    return length || filter === chosen ? [[filter, `${label} (${length})`] as const] : [];
  });
}
