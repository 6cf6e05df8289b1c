"""Checks that axe lacks: narrow screens, large text, the size of controls, and reduced motion."""

from tests.browser.support.axe import accessible

_FAULTS = """() => {
  const faults = [];
  const { scrollWidth, clientWidth } = document.documentElement;
  if (scrollWidth > clientWidth) faults.push(`${scrollWidth} px wide in ${clientWidth}`);
  const headings = document.querySelectorAll("main h1").length;
  if (headings !== 1) faults.push(`${headings} main headings`);
  for (const control of document.querySelectorAll("a, button, input, select, summary")) {
    const { width, height } = (control.closest("label") ?? control).getBoundingClientRect();
    if (control.checkVisibility() && Math.min(width, height) < 43.5) {
      faults.push(`${control.textContent} is ${Math.round(width)} by ${Math.round(height)} px`);
    }
  }
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) {
    faults.push(...document.getAnimations().map((each) => `${each.animationName} moves`));
  }
  return faults;
}"""


async def faults(page):
    """The page's faults at a width of 320 px, with the usual text size and with twice that."""
    size, found = page.viewport_size, []
    browser = await page.context.new_cdp_session(page)
    await page.set_viewport_size({**size, "width": 320})
    for pixels in (32, 16):
        await browser.send("Page.setFontSizes", {"fontSizes": {"standard": pixels}})
        found += [f"{fault} ({pixels} px text)" for fault in await page.evaluate(_FAULTS)]
    await page.set_viewport_size(size)
    return found


async def usable(page):
    assert await faults(page) == [], page.url
    await accessible(page)
