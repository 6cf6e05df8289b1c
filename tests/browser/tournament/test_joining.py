"""From a QR code to a place on the list, on a link that loses things."""

import pytest
from playwright.async_api import expect

from tests import playing
from tests.browser.support.actions import button
from tests.browser.support.reflow import faults, usable

pytestmark = pytest.mark.still

SLOW = {"offline": False, "latency": 150, "downloadThroughput": 100_000, "uploadThroughput": 50_000}
COUNT_TAPS = "addEventListener('pointerdown', () => { window.taps = (window.taps ?? 0) + 1; })"
TOWER = {"rules": {"game": "jenga"}, "venue": "table"}


async def test_one_field_and_two_taps_on_a_slow_link_that_drops(node, visit, connect):
    _, watch, _ = await playing.tournament(connect, node, 0, {"rules": playing.CHECKERS})
    lost, sent, sockets = [], [], []
    link = {"up": True}

    async def lose(route):
        lost.append(route.request.resource_type)
        await route.abort()

    def route(socket):
        server = socket.connect_to_server()

        async def upstream(frame):
            if link["up"]:
                server.send(frame)
            if b"enter" in frame:
                sent.append(frame)
                if len(sent) == 1:  # the server has it, and its answer never comes
                    link["up"] = False
                    await watch.until(lambda view: view["entries"])
                    await socket.close()

        sockets.append(socket)
        socket.on_message(upstream)
        server.on_message(lambda frame: link["up"] and socket.send(frame))

    async def on_a_bad_link(page):
        await page.add_init_script(COUNT_TAPS)
        await page.route_web_socket("**/ws", route)
        for address in ("**/assets/main-*.js", "**/api/codes/*"):
            await page.route(address, lose, times=1)
        browser = await page.context.new_cdp_session(page)
        await browser.send("Network.emulateNetworkConditions", SLOW)

    page = await visit(node, f"/j/{watch.view['code']}", before=on_a_bad_link, locale="pl-PL")
    await page.get_by_label("Twoje imię").tap()
    await expect(page.locator("input:visible")).to_have_count(1)
    await page.keyboard.insert_text("Łucja")
    await button(page, "Zapisz się").tap()
    for words in ("Brak połączenia", "Wysyłanie…"):
        await expect(page.get_by_text(words)).to_be_visible()
    await usable(page)
    link["up"] = True
    await sockets[-1].close()

    await expect(page.get_by_text("Jesteś na liście. Czekaj na losowanie par.")).to_be_visible()
    await expect(page.get_by_role("heading", name="Łucja")).to_be_focused()
    assert lost == ["script", "fetch"]
    assert await page.evaluate("taps") == 2
    assert [entry["name"] for entry in watch.view["entries"]] == ["Łucja"]


async def test_each_refusal_on_the_way_in_is_explained_by_its_field(node, visit, connect):
    organiser, watch, _ = await playing.tournament(
        connect, node, 0, {"rules": playing.CHECKERS}, TOWER
    )
    await organiser.send(watch.stream, "add_entries", people=[{"name": "Ewa", "cups": [0, 1]}])
    card = (await organiser.ask(watch.stream, "desk"))["people"][0]["card"]
    page = await visit(node, "/j/000000", locale="pl-PL")

    async def submit(label, text):
        await page.get_by_label(label).fill(text)
        await page.keyboard.press("Enter")

    await expect(page.get_by_role("heading")).to_have_text("Nie ma turnieju z takim kodem.")
    await usable(page)
    await page.get_by_role("link", name="Strona główna").press("Enter")
    await expect(page.get_by_role("heading", level=1)).to_be_focused()
    await submit("Twoje imię", "ewa")
    await expect(page.get_by_role("dialog", name="Czy to Ty?")).to_be_visible()
    await usable(page)
    await page.keyboard.press("Escape")
    await expect(page.get_by_label("Twoje imię")).to_have_value("ewa")
    await usable(page)

    await page.get_by_text("Mam kod innego turnieju").click()
    await submit("Kod turnieju", watch.view["code"])
    await expect(page).to_have_title("Turniej · Plansza")
    await organiser.send(watch.stream, "configure", entries_open=False)
    await expect(page.get_by_text("Zapisy są zamknięte")).to_be_visible()
    await page.get_by_text("Mam kartę z kodem").click()
    await submit("Kod z karty", "AAAAAAAAA")
    # The whole text: the server's English detail does not follow it.
    await expect(page.get_by_role("alert")).to_have_text(
        "Nie ma karty z takim kodem. Sprawdź go albo poproś o nową."
    )
    await submit("Kod z karty", card)
    await expect(page.get_by_role("heading", name="Ewa")).to_be_focused()
    await page.get_by_text("Zmień zgłoszenie").click()
    await expect(page.get_by_text("Imię i klasę może zmienić tylko sędzia")).to_be_visible()
    await usable(page)

    withdraw = button(page, "Wycofaj się: Jenga")
    await withdraw.press("Enter")
    await expect(page.get_by_role("dialog", name="Jenga: wycofać się")).to_be_visible()
    await usable(page)
    await page.keyboard.press("Escape")
    await expect(withdraw).to_be_focused()

    # The check for reflow can fail.
    await page.evaluate("document.querySelector('h1').style.minWidth = '15rem'")
    await withdraw.evaluate("it => Object.assign(it.style, { minHeight: 0, height: '20px' })")
    assert len(await faults(page)) == 3, "too wide in large text, and too low in both sizes"


async def test_a_referees_link_outlives_a_page_that_failed_to_load(node, visit, connect):
    organiser, watch, _ = await playing.tournament(connect, node, 2, TOWER)
    code = (await organiser.ask(watch.stream, "desk"))["referee_code"]
    loads = []

    async def losing_it_until_reloaded(page):
        page.on("domcontentloaded", lambda _: loads.append(page.url))
        await page.route(
            "**/assets/*RefereePage-*.js",
            lambda route: route.abort() if len(loads) < 2 else route.continue_(),
        )

    path = f"/referee/{watch.stream}#invitation={code}"
    page = await visit(node, path, before=losing_it_until_reloaded)
    await expect(button(page, "Table 1")).to_be_visible()
    assert len(loads) == 2
    await usable(page)
    await button(page, "Table 1").click()
    await expect(page.get_by_role("heading", name="This table is free")).to_be_focused()
    await usable(page)
    await organiser.send(watch.stream, "draw", cup=0)
    await organiser.send(watch.stream, "start_round", cup=0, round=1)
    await expect(button(page, "Start")).to_be_visible()
    await usable(page)
    await button(page, "Start").click()
    await button(page, "Block chosen: stop the clock").press("Enter")
    await expect(page.get_by_text("The clock is stopped")).to_be_visible()
    await expect(button(page, "Restart the clock")).to_be_focused()
    await usable(page)
