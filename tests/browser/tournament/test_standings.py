"""Cups that count points, as a player's phone, the hall screen and paper show them."""

import csv
import io
import re

import openpyxl
import pytest
from playwright.async_api import expect

from tests import playing
from tests.browser.support import legibility
from tests.browser.support.actions import as_organiser, button
from tests.browser.support.axe import accessible
from tests.browser.support.devices import OLD_PROJECTOR
from tests.browser.support.reflow import usable
from tests.browser.support.tournaments import CHECKERS, draw, field, names, play_round
from tests.server.wire import http

pytestmark = pytest.mark.still

AT_TABLES = {**CHECKERS, "venue": "table"}
TEXTS = """(rows, cells) =>
  rows.map((row) => [...row.querySelectorAll(cells)].map((cell) => cell.textContent.trim()))"""


def tie(_pair):
    return None


async def table(page, rows, cells):
    await page.locator(rows).first.wait_for()
    return await page.locator(rows).evaluate_all(TEXTS, cells)


async def phone_of(visit, node, organiser, watch, entry):
    card = (await organiser.ask(watch.stream, "desk"))["people"][entry]["card"]
    return await visit(node, f"/t/{watch.stream}#card={card}")


async def test_a_phone_follows_a_swiss_cup_and_explains_its_tie_breaks(node, visit, connect):
    swiss = {**AT_TABLES, "format": "swiss", "rounds": 4}
    organiser, watch = await field(connect, node, 33, swiss, tables={"checkers": 16})
    await draw(organiser, watch, call=True)
    own = watch.view["cups"][0]["byes"][0]["entry"]
    phone = await phone_of(visit, node, organiser, watch, own)
    step = phone.locator(".step")
    await expect(step).to_contain_text(
        "In round 1 you have a bye: 1 point for free. Wait for the pairs of round 2."
    )
    await expect(phone.locator(".rounds")).to_contain_text(f"Bye: {names(33)[own]}")

    await play_round(organiser, watch, tie)  # and the next bye puts somebody on 1½
    await expect(step).to_contain_text(re.compile(r"You are 2nd, with 1 point\..*, at table \d+\."))
    await organiser.send(watch.stream, "sit_out", cup=0, entry=own, round=3)
    (match,) = (m for m in playing.matches(watch) if own in [s["entry"] for s in m["sides"]])
    await organiser.send(watch.stream, "award", cup=0, match=match["id"], winner=None)
    await expect(step).to_contain_text("A draw is worth ½ point. You are ")
    await expect(step).to_contain_text("with 1½ points. Wait for the pairs of round 4.")
    await expect(phone.locator(".rounds .match").first.locator(".scored")).to_have_text(["½"] * 2)
    await play_round(organiser, watch)
    await expect(step).to_contain_text("You sit round 3 out.")
    await play_round(organiser, watch)

    await button(phone, "Standings").click()
    await expect(phone.locator("tr.mine .points")).to_have_text("1½")
    assert await phone.locator(".standings tbody tr").count() <= 15
    await phone.locator(".standings thead").evaluate("(head) => head.scrollIntoView()")
    await expect(phone.locator("tr.mine")).to_be_in_viewport(ratio=0.9)
    await phone.locator("tr.mine button").click()
    card = await table(phone, "dialog tbody tr", "small, .points")
    assert [(kind.split(" · ")[0], points) for kind, points in card[:3]] == [
        ("bye", "1"),
        ("drawn", "½"),
        ("sits out", "0"),
    ]
    # The opponent drew twice, and then won or lost. The rounds without a game count 1½ each.
    (opponent,) = {side["entry"] for side in match["sides"]} - {own}
    theirs = next(s["points"] for s in watch.view["cups"][0]["scores"] if s["entry"] == opponent)
    await expect(phone.locator(".tie-break").nth(1).locator("li b")).to_have_text(
        ["1½", f"+ {theirs:g}", "+ 1½", f"= {theirs + 3:g}"]
    )
    await expect(phone.locator(".tie-break").first.locator("s")).to_have_count(2)
    await usable(phone)
    await phone.keyboard.press("Escape")

    await button(phone, "Cross-table").click()
    await phone.locator("tr.mine .tied button").click()
    await expect(phone.locator("tr:has(.marked:focus) .name")).to_have_text(names(33)[opponent])
    await button(phone, "Show all 33").click()
    rows = await table(phone, ".cross-table tbody tr", ".game small")
    pointers = {
        (number, int(note[2:]), round_)
        for number, notes in enumerate(rows, 1)
        for round_, note in enumerate(notes)
        if note.startswith("v ")
    }
    assert len(pointers) == 2 * len(playing.matches(watch))
    assert pointers == {(to, number, round_) for number, to, round_ in pointers}


async def test_screen_hall_sheets_and_diplomas_agree_on_shared_places(node, visit, connect):
    cup = {**AT_TABLES, "format": "round_robin", "points_for_win": 2}
    organiser, watch = await field(connect, node, 5, cup)
    hall = await visit(node, f"/hall/{watch.stream}", OLD_PROJECTOR, before=as_organiser(node))
    await expect(hall.locator(".hall-controls")).to_be_attached()

    async def scene(title):
        for _ in range(9):
            if title in await hall.locator("h1").inner_text():
                assert await legibility.faults(hall) == [], title
                return
            await hall.keyboard.press("ArrowRight")
        pytest.fail(f"no scene has the title {title}")

    await draw(organiser, watch, call=True)
    await expect(hall.locator(".hall-ceremony header b")).to_contain_text("/ 3")  # not all ten
    await hall.keyboard.press("ArrowRight")
    await hall.keyboard.press("Space")
    await scene("Round 1")
    assert sorted(await hall.locator(".hall-list .who").all_text_contents()) == sorted(names(5))
    await expect(hall.locator(".hall-list .details")).to_have_text("Resting")

    for _ in range(5):
        await play_round(organiser, watch, tie)
    await watch.until(lambda view: view["cups"][0]["status"] == "tied")
    await organiser.send(watch.stream, "break_tie", cup=0, by="lot")
    await watch.until(lambda view: view["cups"][0]["podium"])
    podium = watch.view["cups"][0]["podium"]
    last = [row["entry"] for row in watch.view["cups"][0]["scores"] if row["entry"] not in podium]
    order = [names(5)[entry] for entry in (*podium, *last)]
    places = [list(row) for row in zip("12344", order, strict=True)]
    for entry in (podium[0], *last):
        await organiser.send(watch.stream, "update_entry", entry=entry, group="5a")
    older = {"name": "Older", "category": {"classes": ["5"]}}
    await organiser.send(watch.stream, "configure", podiums=[older], teams={"by": "group"})

    phone = await phone_of(visit, node, organiser, watch, last[0])
    await expect(phone.locator(".step")).to_contain_text(
        "You came joint 4th. You have 4 points. You came 2nd in “Older”!"
    )
    shown = await table(phone, ".standings tbody tr", ".rank, .name")
    assert [[rank, name.removesuffix(" (you)")] for rank, name in shown] == places
    await expect(phone.locator(".category-podiums b")).to_have_text([*"122"])
    await button(phone, "Classes").click()
    assert (await table(phone, ".teams tbody tr", "b, small, .points"))[1] == [
        *("4b", f"{order[1]}: 2nd, 8 points", f"{order[2]}: 3rd, 6 points", "14")
    ]
    await accessible(phone)

    for title, expected in (
        ("Older", [["1", order[0]], *sorted(["2", name] for name in order[3:])]),
        ("Final places", places),
        ("The class table", [["1", "5a"], ["2", "4b"]]),
    ):
        await scene(title)
        assert sorted(await table(hall, ".hall-list li", ".label, .who")) == sorted(expected)

    paper = hall
    for sheet in ("standings", "protocol"):
        await paper.goto(f"/print/{watch.stream}/{sheet}")
        assert await table(paper, ".ranked tbody tr", "td:nth-child(-n+2)") == places
        await expect(paper.locator(".paper-category p")).to_have_count(3)
        await expect(paper.locator(".teams .figure")).to_have_text(["1", "20", "2", "14"])
    await paper.goto(f"/print/{watch.stream}/cross")
    grid = [["" if row == column else "1" for column in range(5)] for row in range(5)]
    assert await table(paper, ".cross tbody tr", ".game") == grid
    await paper.goto(f"/print/{watch.stream}/rules")
    await expect(paper.locator(".prose")).to_contain_text("A win or a walkover scores 2")
    await expect(paper.locator(".prose")).not_to_contain_text(re.compile("replayed|final"))
    await paper.goto(f"/print/{watch.stream}/diplomas")
    assert sorted(await table(paper, ".diploma", "h2, .who")) == sorted(
        [
            *map(list, zip(("Champion", "Second place", "Third place"), order, strict=False)),
            ["First place", order[0]],
            *(["Second place (joint)", name] for name in order[3:]),
            *(["4th place (joint)", name] for name in order[3:]),
            *(["First place", "Class 5a"], ["Second place", "Class 4b"]),
        ]
    )

    api = f"/api/tournaments/{watch.stream}/results"
    saved = (await http(node, f"{api}.csv?lang=en"))[1].decode("utf-8-sig")
    rows = list(csv.DictReader(io.StringIO(saved), delimiter=";"))
    assert [[row["Place in the standings"], row["Player"].lstrip("'")] for row in rows] == places
    book = openpyxl.load_workbook(io.BytesIO((await http(node, f"{api}.xlsx?lang=en"))[1]))
    assert [row[2] for row in book["Categories"].values] == ["Place", 1, 2, 2]
    assert [row[:4] for row in book["Teams"].values][-1] == (2, "4b", 14, order[2])
