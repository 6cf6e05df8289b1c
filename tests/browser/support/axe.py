"""axe-core's verdict on a page as it stands: WCAG 2.2 AA, in the light theme and the dark."""

from tests.paths import ROOT

SOURCE = ROOT / "client_web" / "node_modules" / "axe-core" / "axe.min.js"
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]

_RUN = """async (runOnly) => {
  // A colour that is still fading in would be measured as too pale.
  for (const animation of document.getAnimations()) {
    if (animation.effect.getComputedTiming().endTime < 2000) animation.finish();
  }
  const { violations } = await axe.run({ runOnly, resultTypes: ["violations"], preload: false });
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`));
}"""


async def violations(page):
    if not await page.evaluate("'axe' in window"):
        await page.evaluate(SOURCE.read_text(encoding="utf-8") + ";0")
    found = await page.evaluate(_RUN, {"type": "tag", "values": WCAG})
    was_dark = await page.evaluate("matchMedia('(prefers-color-scheme: dark)').matches")
    await page.emulate_media(color_scheme="light" if was_dark else "dark")
    found += await page.evaluate(_RUN, {"type": "rule", "values": ["color-contrast"]})
    await page.emulate_media(color_scheme="dark" if was_dark else "light")
    return found


async def accessible(*pages):
    for page in pages:
        found = await violations(page)
        assert not found, "\n".join([page.url, *found])
