"""The organiser's screens, and every paper as the browser's own printing gives it."""

import re
import subprocess
from collections import Counter
from unicodedata import normalize

import pytest

from tests.browser.support.tournaments import CHECKERS, JENGA, draw, field, play_out, play_round
from tests.other_browsers.window import PHONE
from tests.playing import CHINCZYK

SIDEWAYS = ("bracket", "cross")
WHOLE_PAGES = ("cards", "slips", "diplomas", "bracket")
FLOWING = ("pairings", "names", "standings", "cross", "rules", "protocol")
SHEETS = """() => [...document.querySelectorAll(".sheet")].map((sheet) => {
  const texts = document.createTreeWalker(sheet, NodeFilter.SHOW_TEXT), found = [];
  const font = (element) => getComputedStyle(element).fontFamily;
  while (texts.nextNode()) {
    const parent = texts.currentNode.parentElement;
    if (font(parent) === font(sheet) && parent.offsetWidth > 1) found.push(texts.currentNode.data);
  }
  return found.join(" ");
})"""
"""Each sheet's text in the body font: the headings' font cannot be read back from a PDF."""


@pytest.fixture
async def stream(window, node, connect):
    """Two knockouts, one finished, and a Swiss cup in its second round."""
    swiss = {**CHECKERS, "venue": "table", "format": "swiss"}
    organiser, watch = await field(connect, node, 9, JENGA, swiss, {"rules": CHINCZYK})
    await draw(organiser, watch, call=True)
    await play_out(organiser, watch)
    await draw(organiser, watch, cup=1, call=True)
    await play_round(organiser, watch, cup=1)
    await draw(organiser, watch, cup=2)
    await window.open(node, f"/admin#{node.key}")
    await window.find("a", "Turniej")
    return watch.stream


def read(pdf):
    """Whether each page lies sideways, and its text."""
    info = subprocess.check_output(["pdfinfo", "-l", "99", pdf], text=True)
    sizes = re.findall(r"size: +([\d.]+) x ([\d.]+).*\n.*rot: +(\d+)", info)
    sideways = [(float(x) > float(y)) != (int(turn) % 180 == 90) for x, y, turn in sizes]
    texts = subprocess.check_output(["pdftotext", "-raw", pdf, "-"], text=True).split("\f")
    return sideways, texts[:-1]


@pytest.mark.parametrize("name", WHOLE_PAGES + FLOWING)
async def test_a_paper(window, node, stream, name):
    await window.open(node, f"/print/{stream}/{name}")
    await window.find(".sheet")
    await window.run("() => document.fonts.ready.then(() => null)")
    await window.screenshot(name)
    sheets = await window.run(SHEETS)
    sideways, pages = read(await window.print(name))

    assert set(sideways) == {name in SIDEWAYS and window.engine.turns_paper}
    assert all(page.strip() for page in pages), "a page is blank"
    assert len(pages) == len(sheets) or name == "protocol"
    printed = normalize("NFKC", "".join("".join(pages).split())).lower()
    shown = Counter(re.findall(r"\w{4,}", " ".join(sheets).lower()))
    assert shown and [word for word, count in shown.items() if printed.count(word) < count] == []
    assert "/print/" not in printed or name in FLOWING, "it has the browser's header"


async def test_the_console_and_the_hall_screen(window, node, stream):
    await window.open(node, f"/admin/{stream}")
    await window.find("main .qr")
    await window.screenshot("console")
    await window.open(node, f"/hall/{stream}")
    await window.find(".fit", "Łucja")
    await window.screenshot("hall")


async def test_the_phone_check_finds_all_well(window, node):
    await window.open(node, "/phone", PHONE)
    await window.press("Zacznij")
    await window.find("[role=timer]", "22")
    await window.screenshot("phone-check")
    await window.find("[role=timer]", "11")
    await window.press("Tak, było słychać")
    await window.find("h2", "Ten telefon jest gotowy do gry")
    await window.screenshot("phone-check-report")
