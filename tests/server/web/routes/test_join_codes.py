import json

from tests import playing
from tests.playing import CHECKERS
from tests.server.wire import http


async def test_a_join_code_finds_an_unlisted_tournament(node, connect):
    _, watch, _ = await playing.tournament(connect, node, 0, {"rules": CHECKERS}, listed=False)
    code = watch.view["code"]
    _, found = await http(node, f"/api/codes/{code[:3].lower()}-{code[3:].replace('O', '0')}")
    assert json.loads(found) == {"id": watch.stream}
    assert (await http(node, f"/api/codes/{code[:5]}"))[0] == 404
