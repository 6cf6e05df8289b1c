from tests.browser.support.axe import violations

FAULTS = """() => {
  const pale = Object.assign(document.createElement("p"), { textContent: "Too pale" });
  pale.style.cssText = "color: #ccc; background: #fff";
  document.querySelector("main").append(pale, document.createElement("button"));
}"""


async def test_the_check_finds_planted_faults(node, visit):
    page = await visit(node)
    await page.get_by_role("heading", level=1).wait_for()
    assert await violations(page) == []
    await page.evaluate(FAULTS)
    assert {found.split()[0] for found in await violations(page)} >= {
        "button-name",
        "color-contrast",
    }
