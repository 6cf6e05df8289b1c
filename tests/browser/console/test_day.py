"""Tournament day, as the organiser, a judge and the players click through it."""

import re

import pytest
from playwright.async_api import expect

from tests import playing
from tests.browser.support.actions import (
    as_device,
    at_decision,
    button,
    confirm,
    get_ready,
    room_of,
    rule,
    show_cup,
    tap_move,
)
from tests.browser.support.axe import accessible
from tests.browser.support.devices import LAPTOP
from tests.engine.world import NOON

pytestmark = pytest.mark.still

NAMES = ["Łucja Żółć", "<b>Ola</b>", "Jan Kot", "Ewa Lis", "Adam Sowa", "Iga Wilk"]
ROSTER = "Lista uczestników\r\n\r\nImię i nazwisko;Data urodzenia;Klasa\r\n" + "".join(
    f"{name};0{number + 1}.03.2015;4a\r\n" for number, name in enumerate(NAMES)
)


def upload(text):
    return {"name": "lista.csv", "mimeType": "text/csv", "buffer": text.encode("cp1250")}


async def enter_result(page, where, name, audit=False):
    await button(where, name).click()
    if audit:
        await expect(page.get_by_role("dialog")).to_contain_text(f"{name} wins")
        await accessible(page)
    await confirm(page, "Confirm")


@pytest.mark.timeout(400)
async def test_three_cups_from_a_roster_through_a_dispute_a_late_entry_and_a_correction_to_diplomas(
    node, visit, connect
):
    console = await visit(node, f"/admin#{node.key}", LAPTOP)
    await console.locator(".cup-form", has_text="Chińczyk").get_by_label("At real tables").check()
    await button(console, "Create the tournament").click()
    await expect(console.get_by_role("alert").filter(has_text="Choose one")).to_be_in_viewport()
    await console.get_by_label("Only with its code or link").check()
    await button(console, "Create the tournament").click()
    await button(console, "Add people").click()
    organiser = await connect(node, organiser=True)
    watch = await organiser.watch(room_of(console))
    checkers, chinczyk, jenga = range(3)

    pasted = ROSTER.replace(";", "\t") + "Zła Data\t31.02.2015\t4a\nJan Kot\t\t4b"  # from Excel
    await console.keyboard.insert_text(pasted)
    await expect(console.get_by_role("alert")).to_contain_text("Row 10")
    await expect(console.get_by_text("Repeated names (1): Jan Kot")).to_be_visible()
    await accessible(console)
    await console.locator("dialog [type=file]").set_input_files(upload(ROSTER))
    await expect(console.locator(".preview td strong")).to_have_text(NAMES)
    assert watch.view["entries"] == []
    await confirm(console, "Add 6 to the list")
    await watch.until(lambda view: view["entries"])

    # Five check in with their cards, one of them by typing; the teacher ticks the sixth.
    cards = [person["card"] for person in (await organiser.ask(watch.stream, "desk"))["people"]]
    phones = [await visit(node), await visit(node)]
    await phones[0].get_by_label("Tournament code").fill(watch.view["code"].lower())
    await button(phones[0], "Open").click()
    await phones[0].get_by_text("I have a card").click()
    await phones[0].get_by_label("The code on your card").fill(cards[0])
    await button(phones[0], "That's me").click()

    holders = {0: phones[0]}

    async def scanning(*entries):
        """Two phones go round, as each further one would cost a process."""
        for phone, entry in zip(phones, entries, strict=False):
            await phone.goto(f"/t/{watch.stream}#card={cards[entry]}")
            if holders.pop(entry, None) is not phone:
                for other in [each for each in holders if holders[each] is phone]:
                    del holders[other]
                    await confirm(phone, "Switch")
            holders[entry] = phone
            await expect(phone.locator(".player-panel")).to_contain_text(NAMES[entry])
        return dict(zip(entries, phones, strict=False))

    await expect(phones[0].locator(".player-panel")).to_contain_text(NAMES[0])
    await scanning(1, 2)
    await scanning(3, 4)
    await button(console, "People").click()
    await expect(console.get_by_text("5 of 6 present")).to_be_visible()
    await console.get_by_role("checkbox", name="Iga Wilk").click()
    await button(console, "Edit: Iga Wilk").click()
    await console.get_by_role("dialog").get_by_label("No phone").click()
    await button(console, "Close").click()
    await button(console, "Matches").click()

    def called(cup):
        return playing.matches(watch, "called", cup) + playing.matches(watch, "playing", cup)

    def entries(match):
        return [side["entry"] for side in match["sides"]]

    def name(entry):
        return watch.view["entries"][entry]["name"]

    async def draw(cup, title):
        await show_cup(console, title)
        await rule(console, "Draw the pairs")
        await watch.until(lambda _: playing.matches(watch, cup=cup))

    async def begin(cup):
        await console.get_by_label("Rounds wait for my start").click()
        await watch.until(lambda _: called(cup))

    clicked = set()

    async def play_out(cup):
        """The lower entry wins. Each kind of result is clicked once, and then sent by wire."""
        while watch.view["cups"][cup]["status"] != "finished":
            match = called(cup)[0]
            winner, kind = min(entries(match)), (match["stage"], bool(match["table"]))
            ids = {"cup": cup, "match": match["id"], "winner": winner}
            if kind in clicked and match["table"]:
                await organiser.send(watch.stream, "report_result", attempt=match["attempt"], **ids)
            elif kind in clicked:
                await organiser.send(watch.stream, "walkover", **ids)
            elif match["table"]:
                await enter_result(console, console.locator(".tables"), name(winner), not clicked)
            else:
                await console.locator(f"[data-match='{match['id']}']").click()
                await button(console, "Walkover").click()
                await console.get_by_role("radio", name=f"{name(winner)} wins").check()
                await confirm(console, "Walkover")
                await button(console, "Close").click()
            clicked.add(kind)
            await watch.until(lambda _, n=match["id"]: playing.matches(watch, cup=cup)[n]["how"])

    # Chińczyk at tables: a dispute, and then a correction of that ruling.
    await draw(chinczyk, "Chińczyk")
    await begin(chinczyk)
    match = next(match for match in called(chinczyk) if 5 not in entries(match))
    low, high = sorted(entries(match))
    held = await scanning(low, high)
    for entry in (low, high):
        await expect(
            held[entry].get_by_text(f"go to table {match['table']['number']}")
        ).to_be_visible()
        await enter_result(held[entry], held[entry].locator(".player-panel"), name(entry))
    await expect(held[low].get_by_text("The reports differ")).to_be_visible()
    await button(console.locator(".inbox"), "Settle the dispute").click()
    await console.get_by_role("radio", name=f"{name(high)} wins").check()
    await console.get_by_label("Private note").fill("I saw the board")
    await accessible(console)
    await confirm(console, "Settle the dispute")
    await expect(held[low].get_by_text("You are out")).to_be_visible()
    await expect(console.locator(".record")).to_contain_text("I saw the board")
    await expect(held[low].locator(".record")).to_contain_text("A disputed result was settled")
    await expect(held[low].locator(".record")).not_to_contain_text("I saw the board")
    await play_out(chinczyk)
    await console.locator(f"[data-match='{match['id']}']").click()
    await button(console, "Correct the result").click()
    await console.get_by_role("radio", name=f"{name(low)} wins").check()
    await expect(console.locator(".voids li")).to_have_count(2)
    await confirm(console, "Correct the result")
    await button(console, "Close").click()
    await watch.until(lambda _: called(chinczyk))
    await play_out(chinczyk)
    assert low in watch.view["cups"][chinczyk]["podium"]

    # Jenga: a late entry, and a player's phone as the referee.
    await draw(jenga, "Jenga")
    await begin(jenga)
    await button(console, "Late entry").click()
    await console.get_by_role("dialog").get_by_label("Name").fill("Spóźniony Staś")
    await button(console.get_by_role("dialog"), "Late entry").click()
    admitted = console.get_by_role("dialog", name="Entered: Spóźniony Staś")
    await expect(admitted).to_contain_text(re.compile(r"Match 7: .*Spóźniony Staś"))
    await accessible(console)
    await button(admitted, "Done").click()
    await watch.until(lambda view: len(view["cups"][jenga]["matches"]) == 7)
    match = next(match for match in called(jenga) if max(entries(match)) < 5)
    younger = max(entries(match))
    phone = (await scanning(younger))[younger]
    await phone.get_by_role("link", name="Referee on this phone").click()
    await expect(phone.get_by_text(f"{name(younger)} is the younger, and starts.")).to_be_visible()
    await button(phone, "Start").click()
    await expect(phone.get_by_role("timer")).to_have_text(re.compile(r"2:\d\d"))
    await rule(phone, "The tower fell")
    await watch.until(
        lambda _: playing.matches(watch, cup=jenga)[match["id"]]["winner"] == min(entries(match))
    )
    await button(phone, "That is right").click()
    await expect(phone.locator(".player-panel")).to_contain_text("You are out")
    await play_out(jenga)

    # Checkers online, except for the child without a phone.
    await draw(checkers, "Checkers")
    match = next(match for match in playing.matches(watch) if 5 not in entries(match))
    held = await scanning(*entries(match))
    await begin(checkers)
    assert [match["table"] is not None for match in called(checkers)] == [
        5 in entries(m) for m in called(checkers)
    ]
    white, black = await get_ready(*phones)
    await tap_move(white, "c3-d4")
    await at_decision(black, 1)
    await rule(held[max(entries(match))], "Resign")
    await watch.until(lambda _: playing.matches(watch)[match["id"]]["how"])
    for phone in phones:
        await phone.close()
    await play_out(checkers)
    await expect(console.get_by_role("link", name="Diplomas")).to_be_visible()
    await accessible(console)

    await button(console, "Papers").click()
    async with console.expect_download() as saving:
        await button(console, "Results (CSV)").click()
    assert "Checkers;1;Łucja Żółć;4a" in (await (await saving.value).path()).read_text()
    await console.get_by_role("link", name="Diplomas").click()
    # In checkers the draw may give a finalist two walkovers to lose, and so no third place.
    placed = [entry for cup in watch.view["cups"] for entry in cup["podium"]]
    assert len(placed) in (8, 9)
    lower = {
        score["entry"]
        for cup in watch.view["cups"]
        for score, rank in zip(cup["scores"], cup["ranks"], strict=True)
        if rank and rank > 3
    }
    others = lower | (set(range(7)) - set(placed))
    await expect(console.locator(".diploma")).to_have_count(len(placed) + len(others))
    await expect(console.locator(".diploma", has_text="Champion").first).to_contain_text(
        "Łucja Żółć"
    )
    await expect(console.locator(".diploma", has_text="<b>Ola</b>").first).to_be_visible()


async def test_a_judge_on_a_phone_answers_a_call_and_rules_over_the_live_game(node, visit, connect):
    organiser, watch, clients = await playing.tournament(
        connect, node, 2, {"rules": playing.CHECKERS}
    )
    await organiser.send(watch.stream, "invite_judge", game="checkers", name="Pani Basia")
    judge = await visit(
        node, f"/admin/{watch.stream}#invitation={watch.you['invitations']['checkers']}"
    )
    await rule(judge, "Draw the pairs")
    await expect(button(judge, "Phones cannot connect?")).to_have_count(0)
    await button(judge, "Start: Final").click()

    phones = [
        await visit(node, f"/t/{watch.stream}", before=as_device(client)) for client in clients
    ]
    white, black = await get_ready(*phones)
    await tap_move(white, "a3-b4")
    await at_decision(white, 1)
    await rule(white, "Call the judge")
    await expect(black.get_by_text("The game is paused")).to_be_visible()
    await white.get_by_label("Privately to the judge").fill("My finger slipped")
    await button(white, "Send").click()

    await judge.locator(".inbox").get_by_role("link", name="To the board").click()
    exchange = judge.locator(".exchange", has_text="My finger slipped")
    await exchange.get_by_role("textbox").fill("I will take it back")
    await button(exchange, "Send").click()
    await expect(white.locator(".exchange")).to_contain_text("I will take it back")
    await expect(black.locator(".exchange")).to_have_count(0)
    await accessible(judge)
    for ruling in ("Take the last move back", "Add time", "Resume"):
        await rule(judge, ruling)
    await expect(white.locator(".seat.near .clock")).to_have_text(re.compile(r"^10:[1-5]\d"))
    await tap_move(white, "c3-d4")
    await expect(black.locator(".log li")).to_have_text(["c3-d4"])

    await rule(black, "Call the judge")
    await expect(judge.locator(".exchange")).to_have_text(
        [re.compile("^(?!.*slipped)"), re.compile("slipped")]
    )
    await rule(judge, "Resume")

    await judge.get_by_role("link", name="Back to the console").click()
    await rule(judge, "Break")
    await button(judge, "Announce").click()
    await judge.get_by_label("The text for every screen").fill("Obiad!")
    await accessible(judge)
    await confirm(judge, "Announce")
    await expect(black.locator(".banner")).to_have_text("Break: Checkers · Obiad!")
    await button(judge, "Take it down").click()
    await button(judge, "Announce").click()
    await expect(judge.get_by_label("The text for every screen")).to_have_value("Obiad!")
    await button(judge, "Cancel").click()
    await rule(judge, "End the break")
    await judge.locator("[data-match='0']").click()
    await button(judge, "Award the match").click()
    await judge.get_by_role("radio", name="Gracz 1 wins").check()
    await confirm(judge, "Award the match")
    await expect(phones[1].get_by_text("You win!")).to_be_visible()


async def test_entering_for_a_cup_with_a_start_time_approval_and_an_age(node, visit, connect):
    in_2100 = NOON + 74 * 365 * 86_400_000
    cups = [
        {"rules": playing.CHECKERS, "starts_at": in_2100},
        {"rules": {"game": "jenga"}, "starts_at": in_2100},
    ]
    organiser, watch, _ = await playing.tournament(connect, node, 0, *cups)
    console = await visit(node, f"/admin/{watch.stream}#{node.key}", LAPTOP)
    await button(console, "Settings").click()
    for setting in ("Entries need my approval", "Shorten surnames"):
        await console.get_by_label(setting).click()
    await watch.until(lambda view: view["approval"] and view["short_names"])

    phone = await visit(node, f"/j/{watch.view['code']}", timezone_id="Asia/Tokyo")
    await phone.get_by_label("Your name").fill("Łucja Żółć")
    await button(phone, "Enter").click()
    await phone.get_by_label("How old are you?").fill("9")
    await button(phone, "Save").click()
    await button(console.locator(".inbox"), "People").click()
    await expect(console.locator(".people")).to_contain_text("age 9")
    await button(console, "Approve: Łucja Żółć").click()
    await expect(phone.locator(".step").first).to_contain_text("21:00 GMT+9. Check in before")
    await button(phone, "I'm here").click()
    await expect(phone.locator(".chips")).to_have_text("Łucja Ż.")

    await button(console, "Papers").click()
    async with console.expect_download() as saving:
        await button(console, "The whole tournament in one file").click()
    await button(console, "Settings").click()
    await button(console, "Delete the tournament").click()
    await console.get_by_label("to confirm").fill("delete")
    await confirm(console, "Delete the tournament")
    await expect(phone.get_by_text("There is no such thing")).to_be_visible()
    await console.get_by_label("Import a tournament").set_input_files(
        await (await saving.value).path()
    )
    await expect(console.locator(".chips")).to_have_text("Łucja Żółć")
    await console.goto("/admin")
    await expect(console.get_by_role("link", name=watch.view["name"])).to_be_visible()
    await console.get_by_text("Import a tournament").scroll_into_view_if_needed()  # past the bar
    await accessible(console)
    await console.goto(f"/admin#{node.key[:-1]}")
    await expect(console.get_by_text("link is cut short")).to_be_visible()
    assert (await organiser.ask(watch.stream, "desk"))["people"][0]["age"] == 9
