"""Calls that the hall screen speaks, to a stand-in for the browser's voices."""

import pytest
from playwright.async_api import expect

from tests import playing
from tests.browser.support.actions import button
from tests.browser.support.devices import OLD_PROJECTOR
from tests.browser.support.tournaments import JENGA, draw, field
from tests.browser.support.voice import being_said, finish, install, stand_in

pytestmark = pytest.mark.still

SPOKEN = {"Anna Nowak": "Anna Nowak", "JAN <ŻAK> 🎲": "Jan Żak"}


async def test_calls_are_spoken_once_and_only_while_they_stand(node, visit, connect):
    settings = {"tables": {"jenga": 3, "checkers": 30}, "distinct_tables": True}
    checkers = {"rules": playing.CHECKERS, "venue": "table", "format": "swiss"}
    organiser, watch = await field(connect, node, 0, checkers, JENGA, **settings)
    people = [{"name": f"Ola Lis{n}", "cups": [0], "present": True} for n in range(60)]
    people += [{"name": name, "cups": [1], "present": True, "group": "4a"} for name in SPOKEN] * 6
    await organiser.send(watch.stream, "add_entries", people=people)
    await organiser.send(watch.stream, "configure", show_groups=True)
    for cup in (0, 1):
        await draw(organiser, watch, cup)
    page = await visit(node, f"/hall/{watch.stream}", OLD_PROJECTOR, stand_in, locale="pl-PL")

    def call(number):
        (match,) = (
            m for m in playing.matches(watch, "called", 1) if m["table"]["number"] == number
        )
        names = (SPOKEN[people[side["entry"]]["name"]] for side in match["sides"])
        pair = " oraz ".join(f"{name}, klasa 4 a" for name in names)
        return match, f"Paulina: Stół numer {number}, Jenga: {pair}."

    async def start(cup):
        await organiser.send(watch.stream, "set_pace", cup=cup, waits_for_judge=False)
        await watch.until(lambda _: playing.matches(watch, "called", cup))

    await install(page, ("Daniel", "en-GB", True))
    await button(page, "Wywołuj głosem").click()
    await expect(page.get_by_role("alert")).to_contain_text("nie ma polskiego głosu")
    await install(page, ("Sieć", "pl-PL", False), ("Paulina", "pl-PL", True), ("Zira", "en", True))
    await expect(page.get_by_role("alert")).to_have_count(0)

    await start(0)
    assert "Znajdźcie swoje nazwisko" in await being_said(page, 1)  # for all thirty
    await start(1)
    await finish(page)
    assert await being_said(page, 2) == call(31)[1]

    # The pair that is being called has a result, and the next has started, so neither is heard.
    first, second = call(31)[0], call(32)[0]
    where = {"cup": 1, "match": second["id"], "attempt": 1}
    await organiser.send(watch.stream, "referee", **where, turn=0, action="start")
    winner = first["sides"][0]["entry"]
    await organiser.send(watch.stream, "award", cup=1, match=first["id"], winner=winner)
    await watch.until(lambda _: playing.matches(watch, "finished", 1))
    assert await being_said(page, 3) == call(31)[1]
    await finish(page, "onerror")
    await expect(page.get_by_role("alert")).to_contain_text("Głos nie zadziałał")
    assert await being_said(page, 4) == call(33)[1]

    for cup in (0, 1):
        await organiser.send(watch.stream, "set_break", cup=cup, on_break=True)
    await page.wait_for_function("() => !speechSynthesis.queue.length")
    await page.locator(".hall-controls [lang=en]").click()
    await organiser.send(watch.stream, "set_break", cup=1, on_break=False)
    assert (await being_said(page, 5)).startswith("Zira: Table 31, Jenga: ")
    await button(page, "Speak the calls").click()
    assert await page.evaluate("speechSynthesis.queue.length") == 0
    await button(page, "Speak the calls").click()
    assert await being_said(page, 6) == "Zira: I will call the pairs."
