import { type Signal, signal } from "@preact/signals";

/**
 * A signal that is saved in `localStorage`, or in `sessionStorage` to outlive only a reload. Where
 * storage is blocked it lasts as long as the page.
 */
export function storedSignal<T>(
  name: string,
  initial: T,
  store: "localStorage" | "sessionStorage" = "localStorage",
): Signal<T> {
  const key = `plansza.${name}`;
  const value = signal(initial);
  try {
    const stored = window[store].getItem(key);
    if (stored !== null) value.value = JSON.parse(stored);
  } catch {}
  value.subscribe((current) => {
    try {
      window[store].setItem(key, JSON.stringify(current));
    } catch {}
  });
  addEventListener("storage", (event) => {
    if (event.key === key && event.newValue !== null) value.value = JSON.parse(event.newValue);
  });
  return value;
}
