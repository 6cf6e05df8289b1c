import { storedSignal } from "./storage";

export type Language = "pl" | "en";

const preferred = navigator.languages.find((tag) => /^(pl|en)\b/.test(tag));
export const language = storedSignal<Language>(
  "language",
  preferred?.startsWith("en") ? "en" : "pl",
);
language.subscribe((current) => {
  document.documentElement.lang = current;
});

/** Polish typography leaves no one-letter word at the end of a line, and no unit at the start. */
function withNoBreakSpaces(text: unknown): unknown {
  if (typeof text === "function") return (...parts: unknown[]) => withNoBreakSpaces(text(...parts));
  if (typeof text !== "string") return text;
  return text
    .replace(/(^|\s)((?:[aiouwz] )+)/gi, (_, gap, words) => gap + words.replaceAll(" ", "\u00a0"))
    .replace(/(\d) (?=(min|s)(?!\p{L}))/gu, "$1\u00a0");
}

/** Texts written as [Polish, English] pairs, so that one cannot be added without the other. */
export function texts<T>(pairs: { [K in keyof T]: readonly [T[K], NoInfer<T[K]>] }): T {
  const chosen = {} as T;
  for (const key in pairs) {
    const [polish, english] = [withNoBreakSpaces(pairs[key][0]), pairs[key][1]];
    const get = () => (language.value === "pl" ? polish : english);
    Object.defineProperty(chosen, key, { get, enumerable: true });
  }
  return chosen;
}

const polishPlurals = new Intl.PluralRules("pl");

export function polishCount(n: number, one: string, few: string, many: string): string {
  const form = polishPlurals.select(n);
  return `${n} ${form === "one" ? one : form === "few" ? few : many}`;
}

export function englishCount(n: number, one: string, many = `${one}s`): string {
  return `${n} ${n === 1 ? one : many}`;
}

export function locale(): string {
  return language.value === "pl" ? "pl" : "en-GB";
}

export function timeOfDay(wall: number): string {
  return new Date(wall).toLocaleTimeString(locale(), { hour: "2-digit", minute: "2-digit" });
}

const polishOrder = new Intl.Collator("pl", { numeric: true });

export function byName(a: { name: string }, b: { name: string }): number {
  return polishOrder.compare(a.name, b.name);
}

/** A date and time in the device's own time zone, with that zone's name. */
export function dayAndTime(wall: number): string {
  return new Date(wall).toLocaleString(locale(), {
    day: "numeric",
    month: "short",
    hour: "2-digit",
    minute: "2-digit",
    timeZoneName: "short",
  });
}
