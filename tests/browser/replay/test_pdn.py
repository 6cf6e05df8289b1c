import re

from playwright.async_api import expect

from tests.browser.support.actions import at_step, button
from tests.browser.support.axe import accessible
from tests.browser.support.devices import STILL

# White's first move gives a man away.
LOST = '[White "<b>Ola</b>"]\n[Black "Łucja"]\n[FEN "W:Wc3,a1:Bc5,e5"]\n1. c3-d4 c5:e3 0-1\n\n'
ILLEGAL = '[White "Jan"]\n[Black "Ewa"]\n1. c3-d4 f6-e5 2. a3-b4 1-0\n\n'
GOOD = '[White "Adam"]\n[Black "Iga"]\n[Result "1/2-1/2"]\n1. c3-b4 f6-g5 1/2-1/2\n\n'


async def choose(page, data):
    file = {"name": "partie.pdn", "mimeType": "text/plain", "buffer": data}
    await page.locator("[type=file]").set_input_files(file)


async def test_a_file_names_its_bad_game_and_opens_the_rest(node, visit):
    page = await visit(node, "/play/checkers", STILL)
    await page.get_by_role("link", name="Replay games from a PDN file").click()
    await choose(page, b'[GameType "40"]\n1. 32-28 19-23 *\n')
    await expect(page.get_by_role("alert")).to_contain_text("10×10 Frisian")
    await accessible(page)

    await choose(page, (GOOD * 70 + ILLEGAL + LOST).encode())
    await expect(page.get_by_text("72 games, 1 with a problem")).to_be_visible()
    problem = "Game 71, move 2 (a3-b4): The rules do not allow that move."
    await expect(page.get_by_text(problem)).to_be_visible()
    await page.get_by_label("Show only the games with a problem").check()
    await accessible(page)
    await page.locator("[data-game]").click()
    await expect(page.locator(".moves li")).to_have_count(2)
    await expect(page.locator(".story")).to_contain_text(problem)

    await page.go_back()
    await expect(page.locator("[data-game='71']")).to_be_focused()
    await page.get_by_label("Show only the games with a problem").uncheck()
    await page.get_by_label("Search").fill("łucja")
    await page.get_by_role("button", name="<b>Ola</b> – Łucja").click()
    await expect(page.locator(".moves .marked")).to_contain_text("c3-d4")
    await expect(page.locator(".pin")).to_have_count(1)
    await button(page, "To the end").click()
    await expect(page.locator(".caption")).to_contain_text("Łucja wins")
    await page.set_viewport_size({"width": 360, "height": 640})
    await page.locator(".marks button").click()
    await at_step(page, 0)
    for part in (".caption", ".board"):
        await expect(page.locator(part)).to_be_in_viewport(ratio=1)
    await expect(page.locator(".caption")).to_contain_text(
        "<b>Ola</b>: the move that lost the game"
    )
    await expect(page.locator(".caption")).to_contain_text("was better than c3-d4")


async def test_a_guessed_code_page_can_be_corrected(node, visit):
    page = await visit(node, "/replay", STILL)
    choice = page.get_by_label("How this file was saved")
    await choose(page, (GOOD + LOST).encode())
    await expect(page.get_by_text("2 games")).to_be_visible()
    await expect(choice).to_be_hidden()

    await choose(page, (GOOD.replace("Adam", "Søren") + GOOD).encode("cp1252"))
    await expect(choice).to_be_visible()
    await accessible(page)
    await choice.select_option(label="Western Windows (1252)")
    await page.get_by_role("button", name="Søren – Iga").click()
    await expect(page.locator(".replay")).to_contain_text("Søren")

    await page.go_back()
    english = '[GameType "21"] [White "Ola"] [Black "Jan"] [Result "1-0"]\n1. 11-15 23-19 *\n\n'
    await choose(page, (english + GOOD).encode())
    await expect(page.locator("[data-game='1']")).to_contain_text(re.compile("Jan – Ola.*1-0"))
    await page.locator("[data-game='1']").click()
    await button(page, "To the end").click()
    await expect(page.locator(".caption")).to_contain_text("Jan wins")
