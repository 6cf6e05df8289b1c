"""What waits for the judge: calls, disputes and time-outs."""

import pytest
from playwright.async_api import expect

from tests import playing
from tests.browser.support.actions import as_device, as_organiser, button, confirm, rule
from tests.browser.support.axe import accessible
from tests.browser.support.tournaments import CHECKERS, JENGA, draw

pytestmark = pytest.mark.still

HASTY = {**JENGA, "rules": {"game": "jenga", "choose_seconds": 1, "warning_seconds": 1}}


async def dispute(watch, clients, match):
    for side in match["sides"]:
        report = {"cup": 0, "match": match["id"], "attempt": match["attempt"]}
        await clients[side["entry"]].send(
            watch.stream, "report_result", winner=side["entry"], **report
        )


async def test_a_time_out_finds_the_judge_on_another_page_and_asks_about_itself(
    node, visit, connect
):
    organiser, watch, clients = await playing.tournament(connect, node, 2, HASTY)
    await draw(organiser, watch, call=True)
    judge = await visit(node, f"/admin/{watch.stream}#{node.key}")
    await judge.get_by_role("link", name="Public page").click()
    late = playing.matches(watch)[0]["table"]["first"]
    tap = {"cup": 0, "match": 0, "attempt": 1}
    await clients[late].send(watch.stream, "referee", turn=0, action="start", **tap)

    banner = judge.get_by_role("link", name=f"Gracz {late} ran out of time")
    await expect(banner).to_be_in_viewport()
    await clients[late].send(watch.stream, "referee", turn=1, action="next", left=4000, **tap)
    await banner.click()
    await button(judge.locator(".inbox"), "Decide").click()
    await expect(judge.get_by_role("dialog")).to_contain_text("the move was made with 4 s left")
    await accessible(judge)
    await judge.get_by_role("button", name="Play on: the move counts").click()

    await expect(judge.locator(".inbox")).to_contain_text(f"Gracz {1 - late} ran out of time")
    await button(judge.locator(".inbox"), "Decide").click()
    await button(judge, f"Gracz {1 - late} lost on time").click()
    await expect(judge.locator(".last-ruling")).to_contain_text(f"Time ran out – Gracz {late} wins")
    await watch.until(lambda view: view["cups"][0]["podium"] == [late, 1 - late])
    assert [line["kind"] for line in watch.view["record"]] == ["draw", "play_on", "time_out"]


async def test_a_head_judge_lets_others_play_on_and_leaves_their_own_dispute_to_the_organiser(
    node, visit, connect
):
    organiser, watch, clients = await playing.tournament(connect, node, 6, JENGA)
    await draw(organiser, watch, call=True)
    own, other, _ = playing.matches(watch, "called")
    basia = clients[own["sides"][0]["entry"]]
    await organiser.send(watch.stream, "invite_judge", game="jenga", name="Basia")
    await basia.send(watch.stream, "accept_invitation", code=watch.you["invitations"]["jenga"])
    for match in (own, other):
        await dispute(watch, clients, match)

    judge = await visit(node, f"/admin/{watch.stream}", before=as_device(basia))
    await expect(judge.locator(".inbox .notice").first).to_contain_text("the organiser decides")
    await button(judge.locator(".inbox"), "Settle the dispute").click()
    await button(judge, "Play on").click()
    await watch.until(lambda _: playing.matches(watch)[other["id"]]["table"]["claims"] == [])
    await expect(judge.locator(".last-ruling")).to_contain_text("play goes on")
    await judge.locator(f"[data-match='{own['id']}']").click()
    await expect(judge.get_by_role("dialog")).to_contain_text("the organiser decides")
    await expect(button(judge, "Award the match")).to_have_count(0)


async def test_a_judge_at_one_board_is_called_to_another_and_undoes_a_ruling_there(
    node, visit, connect
):
    organiser, watch, clients = await playing.tournament(connect, node, 6, CHECKERS)
    await draw(organiser, watch, call=True)
    here, there, _ = playing.matches(watch, "called")
    (caller, _), _ = await playing.start_match(there, clients)
    judge = await visit(node, f"/r/{here['room']}", before=as_organiser(node))
    await expect(judge.locator(".judge-panel")).to_be_visible()
    await caller.send(there["room"], "call_judge")
    await expect(judge.locator("[aria-live=assertive]")).to_contain_text("called the judge")
    await judge.get_by_role("link", name="called the judge").click()
    await expect(button(judge, "Resume")).to_be_visible()
    await expect(judge.locator(".call")).to_have_count(0)

    await rule(judge, "Add time")
    await button(judge.locator(".last-ruling"), "Undo").click()
    await confirm(judge, "Undo")
    await expect(judge.locator(".last-ruling")).to_contain_text("The added time was undone")
    await judge.get_by_role("link", name="Back to the console").click()
    await expect(judge.locator(".record s")).to_contain_text("Time was added")
