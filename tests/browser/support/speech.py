"""What a screen reader would say on a page."""

_READER = """
window.spoken = [];
new MutationObserver((changes) => {
  for (const { target, addedNodes } of changes) {
    const region = target.closest?.("main :is([role=status], [aria-live=polite])");
    for (const node of region ? addedNodes : []) {
      const words = (node.querySelector?.("p") ?? node).textContent.replace(/\\s+/g, " ").trim();
      if (words) spoken.push(words);
    }
  }
}).observe(document, { childList: true, subtree: true });
"""
# Left out, because only a slow machine or a dead link makes the page say this.
_STILL_SENDING = ("The move is still on its way.", "Ruch jest jeszcze w drodze.")


async def screen_reader(page):
    """For `visit(before=…)`: notes all that is added to the page's live regions."""
    await page.add_init_script(_READER)


async def heard(page, last):
    """Waits until `last` is said, and returns all that was said since the previous call."""
    await page.wait_for_function("(last) => spoken.some((each) => each.includes(last))", arg=last)
    return [each for each in await page.evaluate("spoken.splice(0)") if each not in _STILL_SENDING]
