import { type Signal, signal } from "@preact/signals";

/** A value that outlives the tab. Where storage is blocked it lasts as long as the page. */
export function remembered<T>(name: string, initial: T): Signal<T> {
  const key = `plansza.${name}`;
  const value = signal(initial);
  try {
    const stored = localStorage.getItem(key);
    if (stored !== null) value.value = JSON.parse(stored);
  } catch {}
  value.subscribe((current) => {
    try {
      localStorage.setItem(key, JSON.stringify(current));
    } catch {}
  });
  addEventListener("storage", (event) => {
    if (event.key === key && event.newValue !== null) value.value = JSON.parse(event.newValue);
  });
  return value;
}
