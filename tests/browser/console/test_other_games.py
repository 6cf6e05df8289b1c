"""Table games that the organiser names, from the form to the diplomas."""

import pytest
from playwright.async_api import expect

from harness.server import plansza
from plansza import Refused
from tests.browser.support.actions import button, confirm, room_of
from tests.browser.support.axe import accessible
from tests.browser.support.devices import STILL
from tests.server.wire import fetch

CHESS, FOOTBALL = "=Szachy <b>", "Piłkarzyki"
LIST = f"Imię i nazwisko;Gry\nAla Nowak;piłkarzyki, szachy b\nJan Lis;{FOOTBALL}\n"


async def test_two_games_by_name(node, visit, connect, tmp_path):
    page = await visit(node, f"/admin#{node.key}", STILL)
    await page.get_by_label("Only with its code or link").check()
    await button(page, "+ Another game").click()
    await page.get_by_label("Name of the game").fill("jenga")
    await expect(button(page, "Create the tournament")).to_be_disabled()
    await page.get_by_label("Name of the game").fill(f" {CHESS} ")
    await page.get_by_label("A game may end in a draw").check()
    await page.locator(".cup-form").last.get_by_role("spinbutton").first.fill("2")
    await button(page, "Create the tournament").click()
    await page.wait_for_url("**/admin/t-*")
    stream = room_of(page)
    organiser = await connect(node, organiser=True)
    watch = await organiser.watch(stream)
    assert watch.view["tables"][f"other:{CHESS}"] == 2

    await button(page, "Settings").click()
    await button(page, "+ Another game").click()
    await page.get_by_label("Name of the game").fill(FOOTBALL)
    await confirm(page, "Save")
    await expect(button(page, f"+ {FOOTBALL}")).to_be_visible()
    await expect(page.get_by_role("button", name=f"Invite: {CHESS}")).to_be_visible()
    await accessible(page)

    path = f"/api/tournaments/{stream}"
    await fetch(node, f"{path}/roster?store=1&present", LIST.encode(), key=node.key)
    await watch.until(lambda view: len(view["entries"]) == 2)
    assert [entry["cups"] for entry in watch.view["entries"]] == [[3, 4], [4]]
    await organiser.send(stream, "draw", cup=4)
    if waiting := watch.view["cups"][4]["next_round"]:
        await organiser.send(stream, "start_round", cup=4, round=waiting)
    await watch.until(lambda view: view["cups"][4]["matches"][0]["status"] == "called")
    attempt = watch.view["cups"][4]["matches"][0]["attempt"]
    await organiser.send(stream, "report_result", cup=4, match=0, attempt=attempt, winner=1)

    await page.goto(f"/print/{stream}/diplomas")
    await expect(page.locator(".diploma").first).to_contain_text(FOOTBALL)
    assert "Jan Lis" in (sheet := (await fetch(node, f"{path}/results.csv")).body.decode())
    assert FOOTBALL in sheet
    assert "=Szachy &lt;b&gt;" in (await fetch(node, f"{path}/results.html")).body.decode()
    (record := tmp_path / "record.json").write_bytes((await fetch(node, f"{path}/record")).body)
    assert plansza("verify", record).returncode == 0

    for command in ("invite_friend", "seek"):
        with pytest.raises(Refused, match="not_offered_here"):
            await organiser.send(None, command, name="Ala", rules={"game": "other", "name": "Go"})
