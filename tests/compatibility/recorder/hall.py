"""A logo, and tables that are numbered through."""

from tests.compatibility.recorder.stage import JENGA, Tournament
from tests.pictures import png
from tests.server.wire import fetch


async def logo_and_tables(stage):
    tournament = Tournament(stage, "logo_and_tables", distinct_tables=True)
    await tournament.drawn_cup("Warcaby", 2, venue="table")
    await tournament.drawn_cup("Jenga", 2, JENGA, venue="table")
    node, path = stage.site.node, f"/api/tournaments/{tournament.id}/logo"
    assert (await fetch(node, path, png(), node.key)).status == 200
    await tournament.do("remove_logo")
    assert (await fetch(node, path, png(8, 8), node.key)).status == 200
    yield
