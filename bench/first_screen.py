"""What a phone with an empty cache downloads for the first screen, compressed."""

from playwright.async_api import Request, async_playwright

from bench.servers import fresh_server
from harness.programs import CHROMIUM


async def run() -> None:
    async with fresh_server() as server, async_playwright() as playwright:
        # Not localhost: at a school's plain-HTTP address a browser takes gzip, but no Brotli.
        browser = await playwright.chromium.launch(
            executable_path=CHROMIUM.find(),
            args=["--host-resolver-rules=MAP plansza.test 127.0.0.1", "--no-proxy-server"],
        )
        page = await browser.new_page(locale="pl-PL", viewport={"width": 360, "height": 740})
        requests: list[Request] = []
        page.on("request", lambda request: requests.append(request))
        await page.goto(f"http://plansza.test:{server.port}/", wait_until="networkidle")
        sizes = [(await request.sizes())["responseBodySize"] for request in requests]
        await browser.close()
    print(f"The first screen: {sum(sizes) / 1000:.1f} KB in {len(sizes)} files")
