import pytest

from tests.browser.games.conftest import load_die as load_die
from tests.other_browsers.desktop import desktop
from tests.other_browsers.engines import Firefox, WebKit
from tests.other_browsers.window import Window

BROWSERS = {
    f"{engine.name}-{'zoomed' if zoomed else 'plain'}": (engine, zoomed)
    for engine in (WebKit, Firefox)
    for zoomed in (False, True)
}


@pytest.fixture(scope="session", params=BROWSERS)
def browser(request, tmp_path_factory):
    start, zoomed = BROWSERS[request.param]
    with desktop(tmp_path_factory.mktemp("home")) as screen:
        engine = start(screen)
        with engine.driver:
            yield Window(engine, zoomed)


@pytest.fixture
async def window(browser, node, request):
    """Each test's server has a port of its own, so the browser comes to it with nothing stored."""
    yield browser
    browser.driver.save_screenshot(str(browser.folder / f"last-{request.node.originalname}.png"))
    faults = await browser.faults()
    browser.driver.get("about:blank")
    assert faults == []
