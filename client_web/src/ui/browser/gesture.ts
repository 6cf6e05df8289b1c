/** Every browser on an iPhone or iPad, and Safari on a Mac. */
export const IS_WEBKIT = navigator.vendor.startsWith("Apple");

/** Runs `act` inside every tap and key press, as browsers start sound and video only there. */
export function onGesture(act: (event: Event) => void): void {
  // An iPhone sends no click for a tap on plain text.
  for (const type of ["click", "touchend", "keydown"]) addEventListener(type, act, true);
}
