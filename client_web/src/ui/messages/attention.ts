/** The tab's title and icon, and every other way to reach a player who is looking elsewhere. */
import { effect, signal } from "@preact/signals";
import { prefersReducedMotion } from "../browser/motion";
import { play } from "../browser/sound";
import { announce } from "./toasts";

const BADGE = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><circle cx="16" cy="16" r="16" fill="#e02b00"/><path d="M16 7v11m0 7v.1" stroke="#fff" stroke-width="5" stroke-linecap="round"/></svg>',
)}`;
const RING_EVERY_MS = 20_000;
const MOST_RINGS = 4;

const iconLink = document.querySelector("link[rel=icon]") as HTMLLinkElement;
export const ICON = iconLink.href;

export const pageTitle = signal<string | undefined>(undefined);
/**
 * An alert that the player has not seen. It outlasts a change of page, since a call may move a
 * hidden tab to its board.
 */
const missedAlert = signal<string | null>(null);
let reminder: number | undefined;
let notification: Notification | null = null;

effect(() => {
  const title = missedAlert.value ? `● ${missedAlert.value}` : pageTitle.value;
  document.title = title ? `${title} · Plansza` : "Plansza";
  const icon = missedAlert.value ? BADGE : ICON;
  if (iconLink.href !== icon) iconLink.href = icon;
});

function notify(title: string, body?: string): Notification | null {
  try {
    return new Notification(title, { body, tag: "plansza", requireInteraction: true });
  } catch {
    return null; // iOS has none in a tab, and Android none without a service worker
  }
}

/**
 * Whether asking for permission could lead to notifications. It tries to make one, which is never
 * shown without permission.
 */
export function canAskToNotify(): boolean {
  return isSecureContext && window.Notification?.permission === "default" && notify("") !== null;
}

function ring(): void {
  play("call");
  if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.([200, 100, 200]);
}

/** Blinks the edge of the screen: an iPhone cannot vibrate, and may be silent. */
function flash(): void {
  if (prefersReducedMotion()) return;
  const edge = Object.assign(document.createElement("div"), { className: "flash" });
  edge.onanimationend = () => edge.remove();
  document.body.append(edge);
}

export function stopAlerting(): void {
  missedAlert.value = null;
  clearInterval(reminder);
  notification?.close();
}

/** Rings and blinks. A tab that is out of sight also marks its title, notifies, and rings again. */
export function alertPlayer(title: string, detail = ""): void {
  stopAlerting();
  ring();
  flash();
  announce(`${title} ${detail}`);
  if (!document.hidden && document.hasFocus()) return;
  missedAlert.value = title;
  let rings = 1;
  reminder = setInterval(() => rings++ < MOST_RINGS && ring(), RING_EVERY_MS);
  notification = window.Notification?.permission === "granted" ? notify(title, detail) : null;
  notification?.addEventListener("click", () => window.focus());
}

addEventListener("focus", stopAlerting);
document.addEventListener("visibilitychange", () => document.hidden || stopAlerting());
