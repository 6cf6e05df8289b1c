"""A teacher's first ten minutes: the draw, what can be taken back, and reaching the phones."""

from types import SimpleNamespace

import pytest
from playwright.async_api import expect

from server.node import running
from server.system.network import Adapter
from server.web.options import Options
from tests import playing
from tests.browser.support.actions import button, room_of
from tests.browser.support.axe import accessible
from tests.browser.support.counted import COUNT_ACTIONS, choose_file, press, workbook
from tests.browser.support.devices import LAPTOP
from tests.browser.support.tournaments import CHECKERS, JENGA, draw, names
from tests.server.web.routes.test_network import PROXY, plug_in
from tests.server.wire import fetch

pytestmark = pytest.mark.still

PUPILS = [(f"Łucja Żółć-{a}{b}", "4a") for a in "ABCDEF" for b in "abcdefghij"]
REGULATION = [
    {"game": "checkers", "moves": "russian", "capture": "forced", "crowning": "at-once"},
    {"game": "chinczyk", "six": "same-pawn"},
    {"game": "jenga", "choose_seconds": 180, "warning_seconds": 10},
]


async def test_sixty_names_in_excel_are_drawn_for_three_games_in_under_ten_actions(
    node, visit, connect
):
    console = await visit(
        node, f"/admin#{node.key}", LAPTOP, before=lambda page: page.add_init_script(COUNT_ACTIONS)
    )
    await press(console.get_by_label("Only with its code or link"))
    await accessible(console)
    await press(button(console, "Create the tournament"))
    await expect(button(console, "Add people")).to_be_visible()
    await accessible(console)
    listed = workbook([("Imię i nazwisko", "Klasa"), *PUPILS])
    await choose_file(console, "From an Excel file", listed)
    await press(button(console, "Add 60 to the list"))
    await expect(console.get_by_text("Cards not used yet: 60")).to_be_visible()
    await press(button(console, "Draw the pairs"))
    await press(console.get_by_label("They are all here"))
    await press(console.get_by_label("Draw the other cups too"))
    await accessible(console)
    await press(button(console.get_by_role("dialog"), "Draw the pairs"))

    watch = await (await connect(node)).watch(room_of(console))
    await watch.until(lambda view: all(len(cup["matches"]) == 60 for cup in view["cups"]))
    assert await console.evaluate("actions") < 10
    assert [entry["name"] for entry in watch.view["entries"]] == [name for name, _ in PUPILS]
    for cup, rules in zip(watch.view["cups"], REGULATION, strict=True):
        assert cup["rules"].items() >= rules.items()
    assert [cup["venue"] for cup in watch.view["cups"]] == ["online", "online", "table"]
    assert [numbers[0] for numbers in watch.view["table_numbers"].values()] == [5, 9, 1]
    await expect(console.get_by_role("group", name="Checkers")).to_be_focused()
    await console.keyboard.press("Tab")
    await expect(button(console, "Start: Preliminary round")).to_be_focused()


async def busy_day(connect, node):
    """Towers with a finished, a started and a called match, and a tied final beside them."""
    organiser = await connect(node, organiser=True)
    cups = [JENGA, {**CHECKERS, "venue": "table"}]
    stream = await organiser.send(None, "create_tournament", name="Turniej", cups=cups)
    entered = [[0]] * 6 + [[1]] * 3 + [[]]
    people = [
        {"name": name, "cups": cups, "present": bool(cups)}
        for name, cups in zip(names(10), entered, strict=True)
    ]
    await organiser.send(stream, "add_entries", people=people)
    await organiser.send(stream, "invite_judge", game="jenga", name="Pani Basia")
    await organiser.send(stream, "set_up_cup", setup={**CHECKERS, "name": "Pomyłka"})
    await organiser.send(stream, "update_entry", entry=9, cups=[2])
    watch = await organiser.watch(stream)
    await draw(organiser, watch, 1, call=True)
    beats = {6: 7, 7: 8, 8: 6}
    while watch.view["cups"][1]["status"] != "tied":
        (match,) = playing.matches(watch, "called", 1)
        pair = {side["entry"] for side in match["sides"]}
        (winner,) = (entry for entry in pair if beats[entry] in pair)
        await organiser.send(stream, "award", cup=1, match=match["id"], winner=winner)
    await draw(organiser, watch)
    await organiser.send(stream, "start_round", cup=0, round=watch.view["cups"][0]["next_round"])
    first, second, _ = playing.matches(watch, "called")
    await organiser.send(stream, "award", cup=0, match=0, winner=first["sides"][0]["entry"])
    start = {"attempt": second["attempt"], "turn": 0, "action": "start"}
    await organiser.send(stream, "referee", cup=0, match=1, **start)
    return watch


async def test_what_cannot_be_undone_says_what_it_will_do_before_anything_is_sent(
    node, visit, connect
):
    watch, sent = await busy_day(connect, node), []

    async def listening(page):
        page.on("websocket", lambda socket: socket.on("framesent", lambda f: sent.append(f)))

    console = await visit(node, f"/admin/{watch.stream}#{node.key}", LAPTOP, before=listening)
    dialogs = console.locator("dialog")

    async def close():
        depth = await dialogs.count()
        await console.keyboard.press("Escape")
        await expect(dialogs).to_have_count(depth - 1)

    async def warns(action, consequence):
        """By keyboard, which ends where it began."""
        scope = dialogs.last if await dialogs.count() else console
        opener = scope.get_by_role("button", name=action).first
        await opener.press("Enter")
        await expect(dialogs.last).to_contain_text(consequence)
        await accessible(console)
        await close()
        await expect(opener).to_be_focused()

    await expect(console.locator(".inbox")).to_contain_text("A tied final")
    await accessible(console)
    await warns("Replay the final", "three matches are played again")
    await warns("Decide by lot", "decides the whole podium")
    await warns("Start: Final", "still under way")
    await warns("Reseed", "their matches have started")
    await warns("Late entry", "A lot picks their opponent")
    await warns("Break", "Games and clocks stop")
    for match, rulings in enumerate(
        [
            {"Correct the result": "No other match will be voided"},
            {"Award the match": "is stopped", "Order a replay": "This game is voided"},
            {"Walkover": "Both leave the cup", "Play it online": "called afresh"},
        ]
    ):
        await console.locator(f"[data-match='{match}']").press("Enter")
        for action, consequence in rulings.items():
            await warns(action, consequence)
        if match == 2:
            await accessible(console)
        await close()

    await button(console, "People").press("Enter")
    await accessible(console)
    await button(console, "Edit: =1+1").press("Enter")
    await console.get_by_text("Card", exact=True).press("Enter")
    await accessible(console)
    await warns("Withdraw", "Withdraw: =1+1 · Jenga")
    await warns("Disqualify", "no place and no diploma")
    await warns("Issue a new card", "the old phone stop working")
    await close()
    await button(console, "Edit: Łucja Żółć 9").press("Enter")
    await warns("Rename", "Private note")
    await warns("Remove", "their card stops working")
    await close()

    await button(console, "Settings").press("Enter")
    await console.get_by_text("A phone at the tower").press("Enter")
    await accessible(console)
    await warns("Revoke", "also on phones that are refereeing")
    await warns("Invite: Checkers", "Head judge: Checkers")
    await warns("Change: Jenga", "called afresh")
    await warns("+ Jenga", "There is such a cup already")
    await warns("Remove the cup", "Left with no cup: 1")
    await warns("Delete the tournament", "People: 10. Finished matches: 4.")
    await button(console, "Invitation: Jenga").press("Enter")
    await accessible(console)
    await warns("Revoke", "lose this game's console")
    await close()
    assert not any(b"command" in frame for frame in sent)

    # What is done at once can be put back.
    await button(console, "People").press("Enter")
    await button(console, "Everybody is here").press("Enter")
    await expect(console.get_by_text("10 of 10 present")).to_be_visible()
    await button(console.locator(".last-edit"), "Undo").press("Enter")
    await watch.until(lambda view: not view["entries"][9]["present"])
    await expect(console.get_by_text("9 of 10 present")).to_be_visible()
    assert sum(b"command" in frame for frame in sent) == 2

    await button(console, "Settings").press("Enter")
    await button(console, "Remove the cup: Checkers: Pomyłka").press("Enter")
    await button(dialogs, "Remove the cup").press("Enter")
    await expect(console.get_by_role("heading", name="Cups")).to_be_focused()
    await button(console, "Matches").press("Enter")
    await expect(console.locator(".tabs button")).to_have_count(2)
    await expect(console.get_by_text("Pomyłka")).to_have_count(0)
    await button(console, "Settings").press("Enter")
    await button(console, "+ Checkers").press("Enter")
    await expect(console.get_by_label("At real tables")).to_be_checked()
    await close()

    await console.set_viewport_size({"width": 320, "height": 640})
    await button(console, "Polski").press("Enter")
    for section in ("Mecze", "Osoby", "Ustawienia", "Wydruki"):
        await button(console, section).press("Enter")
        await expect(button(console, section)).to_have_attribute("aria-pressed", "true")
        assert await console.evaluate("document.documentElement.scrollWidth") <= 320, section
    await accessible(console)


async def test_the_console_helps_to_find_the_address_that_phones_can_reach(
    tmp_path, monkeypatch, visit, connect
):
    monkeypatch.setattr("server.web.routes.network._system", lambda: "windows")
    options = Options(PROXY, every_network=True)
    async with running("127.0.0.1", 0, tmp_path, options=options) as node:
        port = node.local_address.rpartition(":")[2]
        _, watch, _ = await playing.tournament(connect, node, 1, CHECKERS)
        plug_in(monkeypatch)
        laptop = SimpleNamespace(local_address=f"http://localhost:{port}")
        console = await visit(laptop, f"/admin/{watch.stream}#{node.key}", LAPTOP)
        await expect(console.get_by_text("This computer is on no network")).to_be_visible()

        # It joins the hall's Wi-Fi, and the links follow without a restart.
        plug_in(monkeypatch, tun0="10.8.0.2", wlan0="192.0.2.7")
        link = console.get_by_role("textbox", name="Link")
        await expect(link).to_have_value(f"http://192.0.2.7:{port}/t/{watch.stream}")
        cards = await console.context.new_page()
        await cards.goto(f"/print/{watch.stream}/cards")
        await button(console, "Phones cannot connect?").click()
        check = console.get_by_role("dialog")
        for told in ("No other device", "tun0 · a VPN", "Allow an app through firewall"):
            await expect(check).to_contain_text(told)
        await accessible(console)
        await check.get_by_label("10.8.0.2").check()
        await expect(cards.locator(".name-card")).to_contain_text(f"10.8.0.2:{port}")

        # Loopback stands for the card that a phone comes to.
        plugged = [Adapter("10.8.0.2", "tun0", True), Adapter("127.0.0.1", "eth0", False)]
        monkeypatch.setattr("server.system.network.adapters", lambda: plugged)
        await fetch(node, "/", headers={"X-Forwarded-For": "192.0.2.50"})
        await expect(check).to_contain_text(f"than the one on screens: 127.0.0.1:{port}")
        plugged.pop(0)
        await cards.reload()
        await expect(cards.get_by_text("from this computer alone")).to_be_visible()
