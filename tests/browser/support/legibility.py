"""Whether the hall screen, as it stands, can be read from the back row."""

SMALLEST = 0.02
"""The least size of any text, the longest name too, as a share of the screen's height."""
SMALLEST_NAME = 0.03
ORDINARY_NAME = 20
"""A name of up to so many characters must be at least `SMALLEST_NAME`."""

_LINES = """async () => {
  await document.fonts.ready;
  const walker = document.createTreeWalker(document.querySelector(".hall"), NodeFilter.SHOW_TEXT);
  const [texts, range] = [[], document.createRange()];
  for (let node; (node = walker.nextNode()); ) {
    const parent = node.parentElement;
    if (!node.data.trim() || parent.closest(".unseen, .hall-controls, .board")) continue;
    const size = parseFloat(getComputedStyle(parent).fontSize);
    range.selectNodeContents(node);
    // A font's box is taller than its letters, and the boxes of close lines overlap.
    const lines = [...range.getClientRects()].map(({ left, right, top, height }) =>
      [left, top + height / 2 - 0.4 * size, right, top + height / 2 + 0.4 * size]);
    const frames = [[0, 0, innerWidth, innerHeight]];
    for (let box = parent; !box.matches(".hall"); box = box.parentElement) {
      if (getComputedStyle(box).overflow === "visible" && !box.matches(".fit, .hall-scene, li"))
        continue;
      const { left, top, right, bottom } = box.getBoundingClientRect();
      frames.push([left, top, right, bottom]);
    }
    const [text, isName] = [node.data, parent.closest(".who") !== null];
    if (lines.length) texts.push({ text, isName, size: size / innerHeight, lines, frames });
  }
  return texts;
}"""


def _within(line, frame):
    return all(line[n] >= frame[n] - 1 and line[n + 2] <= frame[n + 2] + 1 for n in (0, 1))


def _overlap(one, other):
    return all(min(one[n + 2], other[n + 2]) - max(one[n], other[n]) > 1 for n in (0, 1))


async def faults(page):
    texts, found = await page.evaluate(_LINES), []
    assert texts
    for n, each in enumerate(texts):
        text, lines = each["text"], each["lines"]
        least = SMALLEST_NAME if each["isName"] and len(text) <= ORDINARY_NAME else SMALLEST
        if round(each["size"], 4) < least:
            found.append(f"small: {text} ({each['size']:.1%})")
        if not all(_within(line, frame) for line in lines for frame in each["frames"]):
            found.append(f"clipped: {text}")
        found += [
            f"overlap: {text} / {other['text']}"
            for other in texts[:n]
            if any(_overlap(a, b) for a in lines for b in other["lines"])
        ]
    return found
