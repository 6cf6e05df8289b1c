import re
from datetime import UTC, date, datetime, timedelta
from types import SimpleNamespace

from playwright.async_api import expect

from tests import playing
from tests.browser.support.actions import as_organiser, button
from tests.browser.support.axe import accessible
from tests.browser.support.devices import LAPTOP
from tests.browser.support.tournaments import CHECKERS, JENGA, draw, field, names, play_out

UPRIGHT, SIDEWAYS = (595, 842), (842, 595)
SPILLING = """() => [...document.querySelectorAll(".fit")]
  .filter((box) => box.firstChild.offsetHeight > box.clientHeight
    || box.firstChild.scrollWidth > box.clientWidth)
  .map((box) => box.textContent)"""
SPLIT_SECTIONS = """() => [...document.querySelectorAll(".prose section")]
  .filter((section) => section.getClientRects().length > 1)
  .map((section) => section.firstChild.textContent)"""
SIGNED_BLOCK = """(signatures) => {
  let block = signatures;
  for (let up = block; up; up = up.parentElement)
    if (getComputedStyle(up).breakInside === "avoid") block = up;
  return block.querySelectorAll("[data-match]").length;
}"""
"""How many matches cannot be parted from the signatures by a page break."""


async def organisers_laptop(visit, server):
    page = await visit(server, f"/admin#{server.key}", LAPTOP, color_scheme="dark")
    await expect(button(page, "Create the tournament")).to_be_visible()
    return page


async def printed(page):
    """The size of each page of the PDF, in points."""
    await expect(page.locator(".sheet").first).to_be_visible()
    pdf = await page.pdf(prefer_css_page_size=True)
    assert await page.evaluate(SPILLING) == []
    sizes = re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", pdf)
    return [(round(float(width)), round(float(height))) for width, height in sizes]


async def test_cards_carry_codes_and_no_age_and_are_for_judges_only(node, visit, connect):
    organiser, watch = await field(connect, node, 17, JENGA, short_names=True)
    people = (await organiser.ask(watch.stream, "desk"))["people"]
    page = await organisers_laptop(visit, node)
    await page.goto(f"/print/{watch.stream}/cards")
    assert await printed(page) == [UPRIGHT] * 3
    await accessible(page)

    cards = await page.locator(".name-card").evaluate_all(
        "(cards) => cards.map((card) => [...card.querySelectorAll('.who, dd')]"
        ".map((each) => each.textContent))"
    )
    typed = {name: (code.replace("-", ""), card.replace("-", "")) for name, _, code, card in cards}
    assert typed == {person["name"]: (watch.view["code"], person["card"]) for person in people}
    words = await page.locator(".name-card > :not(dl, svg)").all_text_contents()
    assert people[0]["age"] >= date.today().year - 1940
    assert not re.search(f"1939|{people[0]['age']}", " ".join(words))

    stranger = await visit(node, f"/print/{watch.stream}/cards", LAPTOP)
    for sheet in ("cards", "diplomas"):
        await stranger.goto(f"/print/{watch.stream}/{sheet}")
        await expect(stranger.get_by_text("only for the organiser and the judges")).to_be_visible()
        await expect(stranger.locator(".sheet")).to_have_count(0)
    await stranger.goto(f"/admin/{watch.stream}")
    await expect(stranger.get_by_text("This console is private")).to_be_visible()
    await accessible(stranger)


async def test_a_large_bracket_prints_each_match_once_and_rules_take_a_page(node, visit, connect):
    organiser, watch = await field(connect, node, 64, CHECKERS, JENGA, {"rules": playing.CHINCZYK})
    page = await visit(node, f"/print/{watch.stream}/bracket", LAPTOP)
    await expect(page.get_by_text("once the pairs are drawn")).to_be_visible()
    await draw(organiser, watch)
    assert await printed(page) == [SIDEWAYS] * 4
    numbers = await page.locator(".pairing > b").all_text_contents()
    assert sorted(map(int, numbers)) == list(range(1, 65))
    assert sorted(await page.locator(".who").all_text_contents()) == sorted(names(64))

    await page.goto(f"/print/{watch.stream}/rules")
    await expect(page.locator(".prose")).to_have_count(3)
    assert await printed(page) == [UPRIGHT] * 3
    assert await page.evaluate(SPLIT_SECTIONS) == []
    await button(page, "Polski").click()
    await expect(page.locator("h1").first).to_have_text("Warcaby · Zasady")
    await accessible(page)
    assert await printed(page) == [UPRIGHT] * 3
    assert await page.evaluate(SPLIT_SECTIONS) == []


async def test_the_protocol_and_the_diplomas_of_a_finished_cup(node, visit, connect):
    organiser, watch = await field(connect, node, 7, JENGA, short_names=True)
    await organiser.send(watch.stream, "invite_judge", game="jenga", name="Maria Wiśniewska")
    page = await organisers_laptop(visit, node)
    await page.goto(f"/print/{watch.stream}/diplomas")
    await expect(page.get_by_text("once the pairs are drawn")).to_be_visible()
    await draw(organiser, watch, phrase="słoń", call=True)
    cheat = max(side["entry"] for side in playing.matches(watch, "called")[0]["sides"])
    await organiser.send(watch.stream, "withdraw", cup=0, entry=cheat, disqualify=True)
    await watch.until(lambda view: view["entries"][cheat]["disqualified"])
    placed = await play_out(organiser, watch, reason="technical", note="między nami")
    podium = [names(7)[entry] for entry in placed]
    others = {name for entry, name in enumerate(names(7)) if entry not in (*placed, cheat)}

    cup = watch.view["cups"][0]
    ranks = {names(7)[row["entry"]]: n for row, n in zip(cup["scores"], cup["ranks"], strict=True)}
    honours = page.locator(".diploma h2")
    await expect(honours).to_have_text(
        ["Champion", "Second place", "Third place", *["4th place (joint)"] * 3]
    )
    assert {name for name in ranks if ranks[name] == 4} == others
    assert await printed(page) == [UPRIGHT] * 6
    await accessible(page)
    age = str((await organiser.ask(watch.stream, "desk"))["people"][0]["age"])
    assert not re.search(rf"\b(1939|{age})\b", await page.locator("main").inner_text())
    holders = page.locator(".diploma .who")
    await page.get_by_label("Which diplomas").select_option("Podium only")
    await expect(holders).to_have_text(podium)
    await page.get_by_label("Which diplomas").select_option("All but the podium")
    await page.get_by_label("Places to print").select_option("The upper half")
    await expect(honours).to_have_text(["For taking part"] * 3)
    assert set(await holders.all_text_contents()) == others

    await page.goto(f"/print/{watch.stream}/protocol")
    await expect(page.locator(".protocol-podium b")).to_have_text(podium)
    await expect(page.locator(".ranked .figure")).to_have_text([*"123444–"])
    winners = [names(7)[match["winner"]] for match in playing.matches(watch)]
    await expect(page.locator("tr[data-match] b")).to_have_text(winners)
    await expect(page.locator(".protocol-line")).to_have_count(len(watch.view["record"]))
    text = await page.locator("main").inner_text()
    for line in ("Maria Wiśniewska", "“słoń”", "Disqualification", "a technical problem"):
        assert line in text
    assert "między nami" not in text
    assert await printed(page) in ([UPRIGHT], [UPRIGHT] * 2)
    await accessible(page)

    await page.goto(f"/print/{watch.stream}/bracket")
    assert await printed(page) == [SIDEWAYS]
    await accessible(page)


async def test_papers_bear_the_day_of_play_and_the_protocol_only_what_is_worth_signing(
    node, visit, connect, monkeypatch
):
    organiser, watch = await field(connect, node, 3, JENGA)
    await draw(organiser, watch)
    day_of_play = datetime.now(UTC) + timedelta(days=2)
    later = SimpleNamespace(time=day_of_play.timestamp)
    monkeypatch.setattr("server.live.batcher.time", later)

    async def undo_last_line(kind):
        await watch.until(lambda view: view["record"][-1]["kind"] == kind)
        await organiser.send(watch.stream, "undo", line=len(watch.view["record"]) - 1)

    await organiser.send(watch.stream, "withdraw", cup=0, entry=0, disqualify=True)
    await undo_last_line("disqualification")
    await organiser.send(watch.stream, "start_round", cup=0, round=1)
    await undo_last_line("round_started")
    await organiser.send(watch.stream, "start_round", cup=0, round=1)
    for finished in range(3):
        await watch.until(lambda _, n=finished: len(playing.matches(watch, "finished")) == n)
        await watch.until(lambda _: playing.matches(watch, "called"))
        (match,) = playing.matches(watch, "called")
        winner = min(side["entry"] for side in match["sides"])
        where = {"cup": 0, "match": match["id"], "attempt": match["attempt"]}
        await organiser.send(watch.stream, "report_result", **where, winner=winner)

    page = await visit(node, f"/admin#{node.key}", LAPTOP, timezone_id="UTC")
    await expect(page.get_by_text("Turniej").first).to_be_visible()
    written = f"{day_of_play.day} {day_of_play:%B %Y}"
    await page.goto(f"/print/{watch.stream}/diplomas")
    await expect(page.locator(".diploma time")).to_have_text([written] * 3)
    await page.goto(f"/print/{watch.stream}/protocol")
    await expect(page.locator(".letterhead")).to_contain_text(written)
    await expect(page.locator(".protocol-line")).to_have_count(3)
    await expect(page.locator(".protocol-line s")).to_contain_text(["Disqualification"])
    drawn_on = datetime.fromtimestamp(watch.view["record"][0]["signature"]["wall"] / 1000, UTC)
    await expect(page.locator(".protocol-line").first).to_contain_text(f"{drawn_on:%B %Y}")
    assert await page.locator(".signatures").evaluate(SIGNED_BLOCK) == 3
    await expect(page.locator(".signatures p")).to_have_count(2)


async def test_the_organiser_alone_signs_for_a_cup_with_no_judge(node, visit, connect):
    organiser, watch = await field(connect, node, 2, CHECKERS | {"judged": False})
    await draw(organiser, watch)
    page = await visit(node, f"/print/{watch.stream}/protocol", LAPTOP, as_organiser(node))
    await expect(page.locator(".signatures p")).to_have_text(["Organiser"])
