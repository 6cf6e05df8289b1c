""" "Find your name" on the hall screen, and the papers of a round."""

from itertools import islice, product

import pytest
from playwright.async_api import expect

from tests import playing
from tests.browser.hall.test_legibility import both_screens, paused_hall
from tests.browser.print.test_print import UPRIGHT, printed
from tests.browser.support.axe import accessible
from tests.browser.support.devices import LAPTOP
from tests.browser.support.legibility import faults
from tests.browser.support.tournaments import draw, field

pytestmark = pytest.mark.still

# Both in Polish order.
SURNAMES = ["Adamczyk", "Cichy", "Ćwik", "Lis", "Lubomirska", "Łuczak", "Mazur", "Szewczyk"]
SURNAMES += ["Śliwa", "Wojciechowska-Krzyżanowska", "Zych", "Źrebiec", "Żak"]
FIRST = ["Ada", "Bartłomiej", "Celina", "Ewa Maria", "Filip", "Iga", "Jan", "Lena", "Łucja"]
FIRST += ["Maja", "Ola", "Piotr", "Szymon", "Świętosław", "Zofia", "Żaneta"]
ROWS = """(rows) => rows.map((row) => [...row.children].map((cell) =>
  cell.textContent.replace(/\\s/g, " ")))"""


async def cup_of(connect, node, count, format, tables):
    """Returns also each entry's name as it is filed, and the entries in alphabetical order."""
    cup = {"rules": playing.CHECKERS, "venue": "table", "format": format}
    organiser, watch = await field(connect, node, 0, cup, tables={"checkers": tables})
    names = list(islice(product(FIRST, SURNAMES), count))
    people = [{"name": " ".join(name), "cups": [0], "present": True} for name in names]
    await organiser.send(watch.stream, "add_entries", people=people)
    await draw(organiser, watch, call=True)
    order = sorted(range(count), key=lambda n: (SURNAMES.index(names[n][1]), n))
    return organiser, watch, [f"{last} {first}" for first, last in names], order


def expected(watch, filed, order):
    """Name, table and opponent, from the first round's matches."""
    matches, found = playing.matches(watch), {}
    for match in (each for each in matches if each["round"] == matches[0]["round"]):
        one, other = (side["entry"] for side in match["sides"])
        where = str(match["table"]["number"]) if match["table"] else "czeka"
        for entry, opponent in ((one, other), (other, one)):
            found[entry] = [where, watch.view["entries"][opponent]["name"]]
    return [[filed[entry], *found.get(entry, ["wolny los", ""])] for entry in order]


async def pages_of_names(page):
    """The first page is judged on both screens, and the rest on the large one."""
    rows = []
    while await page.locator(".hall").get_attribute("data-scene") != "names":
        await page.keyboard.press("ArrowRight")
    async for _ in both_screens(page):
        assert await faults(page) == []
    while await page.locator(".hall").get_attribute("data-scene") == "names":
        assert await faults(page) == []
        rows += await page.locator(".hall-names li").evaluate_all(ROWS)
        await page.keyboard.press("ArrowRight")
    return rows


async def test_two_hundred_find_their_tables_on_the_screen(node, visit, connect):
    organiser, watch, filed, order = await cup_of(connect, node, 199, "swiss", 12)
    page = await paused_hall(visit, node, watch)
    rows = await pages_of_names(page)
    assert [
        [name, where.removeprefix("Stół "), "".join(opponent).removeprefix("kontra ")]
        for name, where, *opponent in rows
    ] == expected(watch, filed, order)

    # With many tables the names come first, and the standings straight after them.
    await organiser.send(watch.stream, "configure", tables={"checkers": 99})
    await organiser.send(watch.stream, "report_result", cup=0, match=0, attempt=1, winner=None)
    await page.reload()
    await expect(page.locator(".hall")).to_have_attribute("data-scene", "names")
    while await page.locator(".hall").get_attribute("data-scene") == "names":
        await page.keyboard.press("ArrowRight")
    assert await page.locator(".hall").get_attribute("data-scene") == "standings"


async def test_the_sheet_has_tables_waits_and_byes_in_the_other_formats(node, visit, connect):
    page = await visit(node, "/", LAPTOP, locale="pl-PL")
    for format, count in (("knockout", 20), ("round_robin", 13)):
        _, watch, filed, order = await cup_of(connect, node, count, format, 5)
        wanted = expected(watch, filed, order)
        assert {"1", "czeka", "wolny los"} <= {row[1] for row in wanted}
        await page.goto(f"/print/{watch.stream}/names")
        await expect(page.locator("tbody tr")).to_have_count(count)
        assert await page.locator("tbody tr").evaluate_all(ROWS) == wanted

    await page.goto(f"/print/{watch.stream}/pairings")
    await page.get_by_role("combobox", name="Runda").select_option("Wszystkie rundy")
    await expect(page.locator("tbody tr")).to_have_count(13 * 12 // 2)
    assert 1 < len(await printed(page)) < 13


async def test_the_judge_prints_a_rounds_pairings_and_slips(node, visit, connect):
    organiser, watch, filed, order = await cup_of(connect, node, 23, "swiss", 9)
    (resting,) = (row[0] for row in expected(watch, filed, order) if row[1] == "wolny los")
    tied = playing.matches(watch, "called")[0]
    await organiser.send(watch.stream, "report_result", cup=0, match=0, attempt=1, winner=None)
    await watch.until(lambda _: playing.matches(watch, "finished"))
    page = await visit(node, f"/admin/{watch.stream}#{node.key}", LAPTOP, locale="pl-PL")
    await page.get_by_role("link", name="Wydrukuj rundę").click()
    assert await printed(page) == [UPRIGHT]
    await accessible(page)

    def row(match, score=""):
        one, other = (watch.view["entries"][side["entry"]]["name"] for side in match["sides"])
        number = str(match["table"]["number"]) if match["table"] else ""
        return [number, f"{one} (zaczyna)", score, f"{other} ", str(match["id"] + 1)]

    called = sorted(playing.matches(watch, "called"), key=lambda match: match["table"]["number"])
    rows = [*map(row, called), row(tied | {"table": None}, "½ : ½")]
    rows += map(row, playing.matches(watch, "pending"))
    assert await page.locator("tbody tr").evaluate_all(ROWS) == rows
    await expect(page.locator(".list-byes")).to_contain_text(resting.split()[0])

    await page.get_by_role("link", name="Kartki na wynik").click()
    tables = [f"Stół {number}" for number in range(1, 10)]
    await expect(page.locator(".result-slip header b")).to_have_text([*tables, "Stół ____"])
    await expect(page.locator(".result-slip").first).to_contain_text(rows[0][3].strip())
    assert await printed(page) == [UPRIGHT] * 2
