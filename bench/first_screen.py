"""What a phone with an empty cache downloads for the first screen, compressed."""

from playwright.async_api import Request

from bench.servers import fresh_server
from harness.browser import HOST, chromium


async def run() -> None:
    async with fresh_server() as server, chromium() as browser:
        page = await browser.new_page(locale="pl-PL", viewport={"width": 360, "height": 740})
        requests: list[Request] = []
        page.on("request", lambda request: requests.append(request))
        # Not localhost: at a school's plain-HTTP address a browser takes gzip, but no Brotli.
        await page.goto(f"http://{HOST}:{server.port}/", wait_until="networkidle")
        sizes = [(await request.sizes())["responseBodySize"] for request in requests]
    print(f"The first screen: {sum(sizes) / 1000:.1f} KB in {len(sizes)} files")
