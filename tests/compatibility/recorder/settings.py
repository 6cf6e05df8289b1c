"""The server's public address, and its note of the sample."""

from engine.server_settings import SETTINGS_ID, RememberSample


async def server_settings(stage):
    for address in ("https://plansza.test", None):
        await stage.do("server_settings/organiser", None, "set_public_address", address=address)
    # One that has been deleted: a live sample would play on in every test that opens it.
    await stage.site.node.hub.execute(SETTINGS_ID, RememberSample("t-aaaaaaaaaaaa"))
    yield
