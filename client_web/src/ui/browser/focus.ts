let userHasActed = false;
for (const gesture of ["click", "keydown", "popstate"]) {
  addEventListener(gesture, () => (userHasActed = true), { capture: true, once: true });
}

/**
 * A `ref` for whatever replaces the control that had the focus, so that a screen reader goes on
 * from there. It takes the focus from nothing else, and not on a page that has only just opened.
 */
export function takeFocus(element: HTMLElement | null): void {
  if (!element || !userHasActed || document.activeElement !== document.body) return;
  if (element.tabIndex < 0) element.tabIndex = -1;
  element.focus({ preventScroll: true });
}
