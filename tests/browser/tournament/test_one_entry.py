"""One person has one entry, in the right cup, whichever phone they pick up."""

import pytest
from playwright.async_api import expect

from tests import playing
from tests.browser.support.actions import as_device, button, confirm
from tests.browser.support.axe import accessible
from tests.browser.support.tournaments import CHECKERS, JENGA, draw
from tests.browser.tournament.test_calls import SENSES

pytestmark = pytest.mark.still


async def people(organiser, watch, *fields):
    desk = await organiser.ask(watch.stream, "desk")
    return [tuple(person[field] for field in fields) for person in desk["people"]]


def playing_as(page):
    return page.locator(".player-panel h2")


async def test_a_child_is_sorted_comes_back_on_another_phone_and_has_a_namesake(
    node, visit, connect
):
    cups = [{**CHECKERS, "name": name} for name in ("klasy 1-3", "klasy 4-6")]
    cups += [{**JENGA, "name": name} for name in ("dziewczęta", "chłopcy")]
    organiser, watch, _ = await playing.tournament(connect, node, 0, *cups)
    first = await visit(node, f"/t/{watch.stream}", before=lambda page: page.clock.install())
    await first.get_by_label("Your name").fill("Darek Nowak")
    await button(first, "Enter").click()
    await expect(first.get_by_role("alert")).to_have_text("Choose your class.")
    await first.get_by_label("Which class are you in?").select_option("5")
    await expect(first.get_by_role("alert")).to_have_text("Choose a category.")
    await first.get_by_label("chłopcy").check()
    await button(first, "Enter").click()
    code = await first.locator(".own-card .code").inner_text()
    assert await people(organiser, watch, "group", "cups", "card") == [
        ("5", [1, 3], code.replace("-", ""))
    ]
    await accessible(first)
    await first.clock.fast_forward("02:01")
    await expect(first.get_by_text(code)).to_have_count(0)
    await first.get_by_text("My card").click()
    await expect(first.get_by_text(code)).to_be_visible()

    second = await visit(node, f"/t/{watch.stream}")
    await expect(second.get_by_text("on another phone or at another address?")).to_be_visible()

    async def enter(name):
        await second.get_by_label("Name").fill(name)
        await second.get_by_label("Which class are you in?").select_option("2")
        await second.get_by_label("chłopcy").check()
        await button(second, "Enter").click()

    await enter("nowak darek")
    question = second.get_by_role("dialog", name="Is this you?")
    await expect(question.locator("p")).to_have_text(
        "Somebody called nowak darek is in the tournament already."
    )
    await button(second, "Yes, that's me").click()
    await second.get_by_role("dialog").get_by_label("The code on your card").fill(code.lower())
    await second.keyboard.press("Enter")
    await expect(playing_as(second)).to_have_text("Darek Nowak")
    await expect(first.get_by_role("alert")).to_contain_text("used on another phone")
    assert await people(organiser, watch, "cups") == [([1, 3],)]

    await second.get_by_text("Add or remove a person").click()
    await expect(second.get_by_label("Name")).to_have_value("")
    await enter("Darek Nowak")
    await button(second, "No, I just have the same name").click()
    await expect(playing_as(second)).to_have_text("Darek Nowak (2)")
    await expect(playing_as(second)).to_be_in_viewport()
    await expect(second.locator(".own-card")).to_contain_text("Darek Nowak, class 2")
    assert await people(organiser, watch, "cups") == [([1, 3],), ([0, 3],)]

    await second.get_by_label("How old are you?").fill("81")
    await button(second, "Save").click()
    await expect(second.get_by_label("How old are you?")).to_have_count(0)
    await second.get_by_text("Change my entry").click()
    await expect(second.get_by_label("How old are you?")).to_have_value("81")
    await second.get_by_label("How old are you?").fill("8")
    await button(second, "Save").click()
    await second.get_by_label("Which class are you in?").select_option("4")
    await button(second, "Save changes").click()
    await expect(second.locator(".player-panel")).to_contain_text("Checkers: klasy 4-6")
    assert (await people(organiser, watch, "cups", "age"))[1] == ([1, 3], 8)

    await organiser.send(watch.stream, "remove_entry", entry=1)
    await expect(second.get_by_role("alert")).to_contain_text(
        "Darek Nowak (2): a judge has removed your entry."
    )

    # The home page's field takes a card's code too.
    await first.goto("/")
    await first.get_by_text("I have another tournament's code").click()
    for typed in (code, watch.view["code"]):
        await first.get_by_label("Tournament code").fill(typed)
        await first.keyboard.press("Enter")
        await expect(first.get_by_label("Tournament code")).to_have_count(int(typed == code))
    await expect(playing_as(first)).to_have_text("Darek Nowak")
    await expect(first.get_by_role("alert")).to_have_count(0)

    # A draw in the middle of a change takes the name's field away, and says why.
    await first.get_by_text("Change my entry").click()
    await first.get_by_label("Your name").fill("Dariusz Nowak")
    rival = {"name": "Iga Lis", "cups": [1], "present": True}
    await organiser.send(watch.stream, "add_entries", people=[rival])
    await draw(organiser, watch, cup=1)
    await expect(first.get_by_text("Only a judge can change your name")).to_be_visible()
    await expect(first.get_by_label("Your name")).to_have_count(0)


async def test_a_lent_phone_asks_first_rings_for_both_and_forgets_its_guest(node, visit, connect):
    organiser, watch, clients = await playing.tournament(connect, node, 2, CHECKERS)
    await organiser.send(watch.stream, "update_entry", entry=0, name="Franek")
    await organiser.send(watch.stream, "set_up_cup", setup=JENGA)
    listed = [{"name": name, "cups": [1], "present": True} for name in ("Zosia", "Iga")]
    await organiser.send(watch.stream, "add_entries", people=listed)
    link = f"/t/{watch.stream}#card={(await people(organiser, watch, 'card'))[2][0]}"

    async def sensing(page):
        await as_device(clients[0])(page)
        await page.add_init_script(SENSES)

    page = await visit(node, link, before=sensing)
    await expect(page.get_by_role("dialog")).to_contain_text("Franek stays on this phone")
    await confirm(page, "Cancel")
    await expect(playing_as(page)).to_have_text("Franek")
    assert (await people(organiser, watch, "claimed"))[2] == (False,)
    await page.goto(link)
    await confirm(page, "Switch")
    await expect(playing_as(page)).to_have_text("Zosia")
    await expect(page.locator(".other-person")).to_contain_text("Wait for the draw.")
    await expect(page.get_by_role("alert")).to_have_count(0)

    await draw(organiser, watch, call=True)
    call = page.get_by_role("button", name="Franek: time for your match!")
    await expect(page.locator(".other-person")).to_contain_text("now.")
    await page.wait_for_function("sensed.includes('sound')")
    await accessible(page)
    await call.click()
    await button(page, "I'm ready").click()
    room = playing.matches(watch, "called")[0]["room"]
    await clients[1].send(room, "ready")
    await expect(page.locator(".room.playing")).to_be_visible()

    await draw(organiser, watch, cup=1, call=True)
    await page.get_by_role("button", name="Zosia: time for your match!").click()
    await expect(page.get_by_role("dialog")).to_contain_text("Franek has a match now!")
    await confirm(page, "Switch")
    await expect(playing_as(page)).to_have_text("Jenga: go to table 1")
    await page.go_back()
    await expect(page.locator(".room.playing")).to_be_visible()
    await expect(button(page, "Resign")).to_have_count(0)
    await expect(page.get_by_text("used on another phone")).to_have_count(0)
    await page.go_forward()

    await page.get_by_text("Add or remove a person").click()
    await button(page, "Take off this phone: Zosia").click()
    await confirm(page, "Take off this phone")
    await page.get_by_role("link", name="Go to your board").click()
    await expect(button(page, "Resign")).to_be_visible()
    await page.go_back()
    await expect(playing_as(page)).to_be_visible()
    await expect(page.locator(".other-person, [role=alert]")).to_have_count(0)
    assert await people(organiser, watch, "claimed") == [(True,), (True,), (False,), (False,)]
