from functools import wraps

import pytest
import pytest_asyncio
from playwright.async_api import expect

from harness.browser import HOST, UNHURRIED, chromium
from tests import conftest as common
from tests.browser.support.devices import PATIENCE_MS, PHONE

expect.set_options(timeout=PATIENCE_MS)


def pytest_itemcollected(item):
    """A worker has one browser, so its tests and their fixtures share one event loop."""
    if pytest_asyncio.is_async_test(item):
        item.add_marker(pytest.mark.asyncio(loop_scope="session"), append=False)


def on_the_browsers_loop(fixture):
    @pytest_asyncio.fixture(loop_scope="session")
    @wraps(fixture.__wrapped__)
    async def moved(**needs):
        async for value in fixture.__wrapped__(**needs):
            yield value

    return moved


node = on_the_browsers_loop(common.node)
process = on_the_browsers_loop(common.process)
connect = on_the_browsers_loop(common.connect)


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def browser():
    async with chromium() as browser:
        yield browser


@pytest_asyncio.fixture(loop_scope="session")
async def visit(request, browser):
    """Opens a path on a new device. A script error or a request elsewhere fails the test."""
    faults = []
    motion = "reduce" if request.node.get_closest_marker("still") else "no-preference"

    async def visit(server, path="/", device=PHONE, before=None, unhurried=True, **options):
        origin = server.local_address.replace("127.0.0.1", HOST)
        options = {"locale": "en-GB", "reduced_motion": motion, **device, **options}
        context = await browser.new_context(base_url=origin, **options)
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda error: faults.append(error.error))
        context.on("request", lambda r: r.url.startswith(origin) or faults.append(r.url))
        context.on("console", lambda m: "Security Policy" in m.text and faults.append(m.text))
        if unhurried:
            await context.add_init_script(UNHURRIED)
        page = await context.new_page()
        if before:
            await before(page)
        await page.goto(path)
        return page

    yield visit
    for context in browser.contexts:
        await context.close()
    assert faults == []
