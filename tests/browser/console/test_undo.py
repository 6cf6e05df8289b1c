"""Undoing from where a decision was made, and from the record."""

import pytest
from playwright.async_api import expect

from tests import playing
from tests.browser.support.actions import as_device, as_organiser, button, confirm
from tests.browser.support.axe import accessible
from tests.browser.support.devices import LAPTOP
from tests.browser.support.tournaments import CHECKERS, JENGA, draw, field

pytestmark = pytest.mark.still


def players(watch, match):
    return [side["entry"] for side in playing.matches(watch)[match]["sides"]]


def name(watch, entry):
    return watch.view["entries"][entry]["name"]


def undo_in(scope):
    return scope.get_by_role("button", name="Undo: ")


async def report(client, watch, match, winner):
    attempt = playing.matches(watch)[match]["attempt"]
    await client.send(
        watch.stream, "report_result", cup=0, match=match, attempt=attempt, winner=winner
    )


async def test_a_start_and_a_confirmed_report_are_undone_and_only_their_players_are_told(
    node, visit, connect
):
    organiser, watch, clients = await playing.tournament(connect, node, 6, JENGA)
    await draw(organiser, watch)
    winner, bystander = players(watch, 0)[0], players(watch, 1)[0]
    phone = await visit(node, f"/t/{watch.stream}", before=as_device(clients[bystander]))
    console = await visit(node, f"/admin/{watch.stream}#{node.key}")
    bar = console.get_by_role("region", name="Your last decision")

    await button(console, "Start: Round 1").click()
    await expect(phone.get_by_text("go to table")).to_be_visible()
    await console.get_by_role("button", name="Undo the round's start").click()
    await confirm(console, "Undo the round's start")
    await expect(phone.locator(".toasts p")).to_have_text(
        ["Undone: “Jenga · Round 1: The round was started”"]
    )
    await expect(console.locator(".record s")).to_contain_text("The round was started")
    await undo_in(bar).click()
    await confirm(console, "Undo")
    await expect(bar).to_contain_text("Restored: “Jenga · Round 1")
    await expect(console.locator(".record s")).to_contain_text("Undone: ")

    await watch.until(lambda _: playing.matches(watch, "called"))
    await report(clients[winner], watch, 0, winner)
    await button(console.locator(".inbox"), "Confirm").click()
    await expect(bar).to_contain_text(f"The result was entered – {name(watch, winner)} wins")
    await expect(bar).to_be_in_viewport()
    await accessible(console)
    await undo_in(bar).click()
    await console.get_by_label("Private note").fill("Wrong table")
    await confirm(console, "Undo")
    await watch.until(lambda _: playing.matches(watch)[0]["winner"] is None)
    await expect(console.locator(".record > li").first).to_contain_text("Wrong table")
    await expect(phone.locator(".record > li").first).to_contain_text("Undone: “Jenga · Match 1")
    assert "Match 1" not in await phone.locator(".toasts").text_content()
    await expect(undo_in(phone)).to_have_count(0)


async def test_a_stale_preview_is_shown_again_and_a_blocked_undoing_says_why(node, visit, connect):
    organiser, watch = await field(connect, node, 6, JENGA)
    await draw(organiser, watch, call=True)
    leaver, other = players(watch, 0)
    await organiser.send(watch.stream, "withdraw", cup=0, entry=leaver)
    await report(organiser, watch, 1, players(watch, 1)[0])
    await report(organiser, watch, 2, players(watch, 2)[0])
    console = await visit(node, f"/admin/{watch.stream}#{node.key}", LAPTOP)
    dialog = console.locator("dialog").last

    await console.locator("[data-match='0']").click()
    await console.get_by_role("button", name="Undo the result").click()
    await expect(dialog.get_by_role("alert")).to_contain_text("Use “Bring back” under People")
    await button(dialog, "Cancel").click()
    await button(dialog, "Close").click()

    await button(console, "People").click()
    await console.reload()
    await console.get_by_role("button", name="Bring back").click()
    await expect(dialog).to_contain_text("No other match will be voided")
    (final,) = (match["id"] for match in playing.matches(watch, "called"))
    assert other in players(watch, final)
    pair = " – ".join(name(watch, entry) for entry in players(watch, final))
    await report(organiser, watch, final, other)
    await button(dialog, "Bring back").click()
    await expect(dialog.get_by_role("alert")).to_contain_text("nothing was undone")
    await expect(dialog.locator(".voids li")).to_have_text([f"Match {final + 1}: {pair}"])
    await accessible(console)
    await confirm(console, "Bring back")
    await watch.until(lambda view: view["entries"][leaver]["left"] == [])
    assert watch.view["record"][-1]["voided"] == [final]
    await expect(console.get_by_text(f"voided match {final + 1}").first).to_be_visible()


async def test_a_ruling_at_the_board_is_undone_there(node, visit, connect):
    organiser, watch, _ = await playing.tournament(connect, node, 2, CHECKERS)
    await draw(organiser, watch, call=True)
    (match,) = playing.matches(watch)
    await organiser.send(watch.stream, "walkover", cup=0, match=0, winner=0)
    judge = await visit(node, f"/r/{match['room']}", before=as_organiser(node))
    await judge.get_by_role("button", name="Undo the result").click()
    await expect(judge.get_by_role("dialog")).to_contain_text("The podium will be decided again")
    await confirm(judge, "Undo the result")
    await watch.until(lambda _: playing.matches(watch, "called"))
