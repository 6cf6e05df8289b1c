/** The ready-made ways to divide a school. Each gives names, from which the server reads the rest. */
import { t } from "./texts";
import type { NamedCategory } from "./words";

/** Each is its ranges of classes. The first does not divide. */
export const BY_CLASS = [[], ["1–3", "4–6"], ["1–3", "4–8"], ["1–4", "5–8"], ["1–3", "4–6", "7–8"]];

export interface Division {
  /** An index of `BY_CLASS`, or null for `own`. */
  preset: number | null;
  bySex: boolean;
  own: (NamedCategory & { key: number })[];
}

export const UNDIVIDED: Division = { preset: 0, bySex: false, own: [] };
export const SCHOOL_PODIUMS: Division = { preset: BY_CLASS.length - 1, bySex: true, own: [] };

export function categoriesOf({ preset, bySex, own }: Division): NamedCategory[] {
  if (preset === null) return own.map(({ name, category }) => ({ name: name.trim(), category }));
  const ranges = BY_CLASS[preset]?.map(t.manyClasses) ?? [];
  return (ranges.length ? ranges : [""]).flatMap((range) =>
    (bySex ? [t.f, t.m] : [""]).map((sex) => ({
      name: [range, sex].filter(Boolean).join(", "),
      category: null,
    })),
  );
}

export function ownDivision(categories: NamedCategory[]): Division {
  const own = categories.map(({ name, category }, key) => ({ name, category, key }));
  return { preset: null, bySex: false, own };
}

/** The preset that gives these categories, or else themselves. */
export function divisionOf(categories: NamedCategory[]): Division {
  const own = ownDivision(categories);
  const text = (division: Division) => JSON.stringify(categoriesOf(division));
  const presets = BY_CLASS.flatMap((_, preset) =>
    [false, true].map((bySex) => ({ preset, bySex, own: [] })),
  );
  return presets.find((preset) => text(preset) === text(own)) ?? own;
}

export function hasDuplicate(categories: NamedCategory[]): boolean {
  return new Set(categories.map(({ name }) => name)).size < categories.length;
}
