/** A category's conditions, put into words. */
import type { Category, NamedCategory as Sent } from "../../net/wire";
import { t } from "./texts";

/** With a null `category`, the server reads the conditions from the name. */
export interface NamedCategory extends Sent {
  category: Category | null;
}

export const NO_CONDITIONS: Category = { classes: [], born_from: null, born_to: null, details: {} };

/** A column's name: one of those that the server knows, or a header of the list. */
export function columnName(key: string): string {
  if (key === "category") return t.name;
  return key === "group" || key === "year" || key === "sex" || key === "school" ? t[key] : key;
}

export function valueName(key: string, value: string): string {
  return key === "sex" && (value === "f" || value === "m") ? t[value] : value;
}

function classesText(classes: string[]): string {
  const [first = "", last] = [classes[0], classes.at(-1)];
  if (classes.length === 1) return t.oneClass(first);
  const isRange = classes.every((each, n) => each === `${Number(first) + n}`);
  return t.manyClasses(isRange ? `${first}–${last}` : classes.join(", "));
}

function yearsText({ born_from: from, born_to: to }: Category): string {
  if (from && to) return from === to ? t.bornIn(from) : t.bornBetween(`${from}–${to}`);
  if (from) return t.orYounger(t.bornIn(from));
  return to ? t.orOlder(t.bornIn(to)) : "";
}

/** Empty if it has no conditions. */
export function conditionsText(category: Category): string {
  const details = Object.entries(category.details).map(([key, values]) => {
    const names = values.map((value) => valueName(key, value)).join(", ");
    return key === "sex" ? names : `${columnName(key)}: ${names}`;
  });
  const classes = category.classes.length ? classesText(category.classes) : "";
  return [classes, yearsText(category), ...details].filter(Boolean).join("; ");
}

export function columnNames(keys: string[]): string {
  return keys.map((key) => columnName(key).toLowerCase()).join(", ");
}

export function lackingText(keys: string[]): string {
  return t.lacking(columnNames(keys));
}
