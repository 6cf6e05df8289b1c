"""Puts screenshots side by side in frames, by way of a page, and takes that as WebP."""

from base64 import b64decode, b64encode

from playwright.async_api import Browser

WIDTH = 1600
QUALITY = 88

_STYLE = """
body { margin: 0; background: linear-gradient(135deg, #ecdcc0, #d9b98d); }
main { display: flex; justify-content: center; align-items: center; gap: 56px; padding: 48px; }
img { border: solid #211a14; box-shadow: 0 14px 30px #4a2c1055; }
.phones img { width: 390px; border-width: 12px; border-radius: 40px; }
.screens { gap: 32px; padding: 40px 32px; }
.screens img { height: 440px; border-width: 10px; border-radius: 16px; }
.laptop { padding: 24px; }
.laptop img { width: 1032px; border-width: 10px; border-radius: 16px; }
"""


async def compose(
    browser: Browser, kind: str, screenshots: list[bytes], width: int = WIDTH
) -> bytes:
    page = await browser.new_page(viewport={"width": width, "height": width})
    images = "".join(
        f'<img src="data:image/png;base64,{b64encode(each).decode()}">' for each in screenshots
    )
    await page.set_content(f'<style>{_STYLE}</style><main class="{kind}">{images}</main>')
    height = await page.locator("main").evaluate("(main) => main.offsetHeight")
    await page.set_viewport_size({"width": width, "height": height})
    # Playwright itself writes only PNG and JPEG.
    session = await page.context.new_cdp_session(page)
    taken = await session.send("Page.captureScreenshot", {"format": "webp", "quality": QUALITY})
    await page.close()
    return b64decode(taken["data"])
