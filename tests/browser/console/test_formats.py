"""A Swiss cup and a round robin, from the form to the podium, as the organiser clicks through."""

import re

import pytest
from playwright.async_api import expect

from tests import playing
from tests.browser.support import tournaments
from tests.browser.support.actions import button, confirm, room_of, rule
from tests.browser.support.axe import accessible
from tests.browser.support.devices import LAPTOP

pytestmark = pytest.mark.still


def pairs(watch, round_):
    matches = [match for match in playing.matches(watch) if match["round"] == round_]
    return [[side["entry"] for side in match["sides"]] for match in matches]


@pytest.mark.timeout(300)
async def test_a_swiss_cup_is_chosen_fitted_to_its_field_and_judged(node, visit, connect):
    console = await visit(node, f"/admin#{node.key}", LAPTOP)
    dialog, inbox = console.locator("dialog").last, console.locator(".inbox")
    record = console.locator(".record")
    await expect(console.get_by_label("The winners go on")).to_be_checked()
    await expect(console.get_by_label("Number of rounds")).to_have_count(0)
    await console.get_by_label("Only with its code or link").check()
    for game in ("Chińczyk", "Jenga"):
        await console.locator(".cup-form", has_text=game).get_by_role("checkbox").first.uncheck()
    await console.get_by_label("At real tables").check()
    await console.get_by_label("Number of tables").fill("6")
    await console.get_by_label("About how many players?").fill("30")
    await console.get_by_label("Everybody meets everybody").check()
    await expect(console.get_by_text("at most 24 players, and there are 30")).to_be_visible()
    await expect(console.locator(".who-plays .plan")).to_contain_text(
        ["1–6 games each · about", "5 games each · about", "At most 24 players"]
    )
    await accessible(console)
    await button(console, "Change to Swiss, 5 rounds").click()
    await expect(console.get_by_label("Playing on")).to_have_count(0)
    await console.get_by_label("Number of rounds").select_option("9")
    await console.get_by_label("Points as 2–1–0").check()
    await button(console, "Create the tournament").click()
    await expect(button(console, "Draw the pairs")).to_be_visible()

    organiser = await connect(node, organiser=True)
    watch = await organiser.watch(room_of(console))
    people = [{"name": f"Gracz {letter}", "cups": [0], "present": True} for letter in "ABCDEFGHIJK"]
    await organiser.send(watch.stream, "add_entries", people=people)

    def cup():
        return watch.view["cups"][0]

    def name(entry):
        return watch.view["entries"][entry]["name"]

    await button(console, "Draw the pairs").click()
    await expect(dialog).to_contain_text("11 players can have at most 6 rounds")
    await confirm(console, "Change it and draw")
    await watch.until(lambda _: cup()["matches"])
    setup = [cup()[key] for key in ("format", "rounds", "points_for_win", "playing_on")]
    assert setup == ["swiss", 6, 2, False]
    await expect(record).to_contain_text("The setting was fitted to the field – Swiss, 6 rounds")

    # Five results by five keys, of which one is put right by a tap after a slip onto Escape.
    await button(console, "Start: Round 1").click()
    await button(console, "Enter many results").click()
    await expect(dialog.locator(".result-sheet button").first).to_be_focused()
    await console.keyboard.type("12x11")
    await accessible(console)
    await console.keyboard.press("Escape")
    await button(console, "Enter many results").click()
    first = pairs(watch, 1)
    await button(dialog, name(first[4][1])).click()
    await confirm(console, "Save results: 5")
    await expect(inbox).to_contain_text("Round 2 waits for your start")
    await watch.until(lambda _: cup()["waiting_round"] == 2)
    winners = [match["winner"] for match in cup()["matches"][:5]]
    assert winners == [first[0][0], first[1][1], None, first[3][0], first[4][1]]

    # A rematch and a second bye are warned of. The second is made, and the round paired afresh.
    (had, has), paired = [bye["entry"] for bye in cup()["byes"]], pairs(watch, 2)
    a, b = next(pair for pair in first if has not in pair)
    (facing_b,) = next({*pair} - {b} for pair in paired if b in pair)
    for swapped, warning in [
        ((a, facing_b), "They have met already"),
        ((had, has), f"{name(had)} would have a second bye."),
    ]:
        await console.keyboard.press("Escape")
        await button(console, "Reseed").click()
        for entry in swapped:
            await dialog.get_by_label(name(entry)).check()
        await expect(dialog).to_contain_text(warning)
    await confirm(console, "Swap all the same")
    await expect(record).to_contain_text(f"Two places were swapped – {name(had)} has the bye")
    await button(console, "Reseed").click()
    await dialog.get_by_label("Pair it again").check()
    await confirm(console, "Pair it again")
    await watch.until(
        lambda view: view["record"][-1]["kind"] == "paired_again" and pairs(watch, 2) == paired
    )

    await button(console, "People").click()
    await button(console, f"Edit: {name(a)}").click()
    await rule(console, "Sit a round out")
    await expect(button(console, "Plays round 2 after all")).to_be_visible()
    await watch.until(lambda _: pairs(watch, 2) and all(a not in pair for pair in pairs(watch, 2)))
    await button(console, "Close").click()
    await button(console, "Matches").click()

    await button(console, "Change the number of rounds").click()
    await dialog.get_by_label("Number of rounds").select_option("3")
    await confirm(console, "Change the number of rounds")
    await expect(record).to_contain_text("The number of rounds was changed – 3 rounds")

    # All leave but two who have met.
    met = next(pair for pair in first if a not in pair)
    for entry in set(range(11)).difference(met):
        await organiser.send(watch.stream, "withdraw", cup=0, entry=entry)
    await expect(inbox).to_contain_text("No pairing is left without a rematch")
    await rule(console, "Allow a rematch")
    await organiser.send(watch.stream, "update_entry", entry=met[0], marks={"on_break": True})
    await button(inbox, "Start the round").click()
    await expect(inbox).to_contain_text(f"waits for somebody on a break: {name(met[0])}")
    await organiser.send(watch.stream, "update_entry", entry=met[0], marks={})
    await button(console.locator(".tables"), "A draw").click()
    await expect(dialog).not_to_contain_text("replayed")
    await confirm(console, "Confirm")
    await expect(inbox).to_contain_text("Round 3")
    await rule(console, "End the cup")
    await watch.until(lambda _: cup()["status"] != "running")
    assert cup()["rounds"] == 2


async def test_a_round_robin_is_chosen_at_the_draw_and_ends_level(node, visit, connect):
    at_tables = tournaments.CHECKERS | {"venue": "table", "judged": True}
    organiser, watch = await tournaments.field(connect, node, 3, at_tables)
    console = await visit(node, f"/admin/{watch.stream}#{node.key}", LAPTOP)
    dialog, inbox = console.locator("dialog").last, console.locator(".inbox")
    await button(console, "Draw the pairs").click()
    await dialog.get_by_text("Change who plays").click()
    await dialog.get_by_label("Everybody meets everybody").check()
    await expect(dialog.locator(".draw-plan")).to_contain_text("a round robin2 games each")
    await confirm(console, "Draw the pairs")
    await button(console, "Start: Round 1").click()

    await console.locator(".tables").get_by_role("button", name="More").click()
    await button(console, "Walkover").click()
    await dialog.get_by_label("Both stay in the cup").check()
    await confirm(console, "Walkover")
    await expect(dialog).to_contain_text("Both were absent")
    await button(console, "Correct the result").click()
    await dialog.get_by_label("A draw").check()
    await confirm(console, "Correct the result")
    await expect(dialog).to_contain_text("The result was corrected to a draw")
    await button(console, "Close").click()

    await button(inbox, "Start the round").click()
    await console.locator(".tables").get_by_role("button", name="More").click()
    await button(console, "Mark as started").click()
    await button(console, "Award a win or a draw").click()
    await dialog.get_by_label("A draw").check()
    await confirm(console, "Award a win or a draw")
    await expect(dialog).to_contain_text("The match was ruled a draw")
    await button(console, "Close").click()
    await organiser.send(watch.stream, "award", cup=0, match=2, winner=None)

    await expect(inbox).to_contain_text("Players are level for the podium")
    await expect(inbox).to_contain_text("<b>Ola</b>")
    await rule(console, "Order a play-off")
    await expect(console.locator(".tables .card")).to_have_count(1)
    await console.locator(".last-ruling").get_by_role("button", name="Undo").click()
    await confirm(console, "Undo")
    await rule(console, "Decide by lot")
    await watch.until(lambda view: view["cups"][0]["status"] == "finished")
    await button(console, "Check this draw").first.click()
    await expect(dialog).to_contain_text("The podium is in the order that was drawn")
    await expect(dialog).to_contain_text("does not work out points")


async def test_a_preset_fills_the_form_in_and_leaves_it_open_to_change(node, visit, connect):
    console = await visit(node, f"/admin#{node.key}", LAPTOP)
    held = console.locator(".cup-form.held")
    await expect(console.get_by_label("Day-room")).to_be_hidden()
    await console.get_by_text("Another kind of event").click()
    await console.get_by_label("An evening online").check()
    await expect(held.get_by_label("Start time")).to_be_visible()
    await expect(held.get_by_label("By itself")).to_be_checked()
    await console.get_by_label("A few people at real boards").check()
    await expect(console.get_by_label("Everybody meets everybody")).to_be_checked()
    organiser = await connect(node, organiser=True)

    async def create(preset):
        await console.get_by_label(preset).check()
        await console.get_by_label("Number of rounds").select_option("6")
        await console.get_by_label("Only with its code or link").check()
        await button(console, "Create the tournament").click()
        await expect(button(console, "Draw the pairs")).to_be_visible()
        return await organiser.watch(room_of(console))

    watch = await create("Schools' championship")
    await watch.until(lambda view: view["teams"]["by"] == "school")
    (cup,) = watch.view["cups"]
    setup = [cup[key] for key in ("format", "rounds", "points_for_win", "venue", "waits_for_judge")]
    assert (cup["rules"]["moves"], setup) == ("international", ["swiss", 6, 2, "table", True])
    assert len(watch.view["podiums"]) == 6

    await console.go_back()
    await console.get_by_text("Another kind of event").click()
    watch = await create("Day-room")
    await watch.until(lambda view: not view["cups"][0]["waits_for_judge"])
    (cup,) = watch.view["cups"]
    assert (cup["rules"]["classic"]["pawns"], cup["venue"], cup["judged"]) == (2, "table", True)
    assert (watch.view["tables"]["chinczyk"], watch.view["podiums"]) == (0, [])


async def test_a_blank_school_is_pointed_out_and_a_judges_standings_name_the_schools(
    node, visit, connect
):
    league = {**tournaments.JENGA, "format": "round_robin"}
    organiser, watch = await tournaments.field(connect, node, 0, league)
    await organiser.send(watch.stream, "configure", teams={"by": "school"})
    shared = {"cups": [0], "present": True}
    people = [{"name": "Ala", "details": {"school": "SP 1"}, **shared}, {"name": "Jan", **shared}]
    await organiser.send(watch.stream, "add_entries", people=people)
    console = await visit(node, f"/admin/{watch.stream}#{node.key}", LAPTOP)
    await button(console, "Draw the pairs").click()
    await expect(console.locator("dialog .doubt")).to_contain_text("for the awards: 1Jan")
    await console.keyboard.press("Escape")
    await button(console, "Look: Lacking details for the awards").click()
    await expect(console.locator(".people li")).to_have_text([re.compile("Jan.*Missing: school")])
    await button(console, "Edit: Jan").click()
    await console.get_by_label("School").fill("SP 2")
    await console.get_by_label("School").press("Enter")
    await expect(console.locator(".people li")).to_have_count(0)

    await tournaments.draw(organiser, watch, call=True)
    await tournaments.play_round(organiser, watch)
    await console.goto(f"/print/{watch.stream}/standings")
    await expect(console.locator(".ranked .team")).to_have_text(["School", "SP 1", "SP 2"])
    stranger = await visit(node, console.url, LAPTOP)
    await expect(stranger.locator(".ranked td.name")).to_have_text(["Ala", "Jan"])
    await expect(stranger.locator(".ranked .team")).to_have_count(0)
