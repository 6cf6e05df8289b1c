import re

import pytest
from websockets.exceptions import InvalidStatus

from server.node import running
from server.web.options import Options
from tests.server.wire import dial, fetch


async def test_the_policy_lets_a_page_open_sockets_to_its_own_host_alone(tmp_path):
    options = Options(public_url="https://plansza.test")
    async with running("127.0.0.1", 0, tmp_path, options=options) as node:

        async def allowed(host):
            page = await fetch(node, "/", headers={"Host": host})
            policy = page.headers["Content-Security-Policy"]
            assert "unsafe" not in policy
            return set(re.search("connect-src ([^;]*)", policy)[1].split())

        public = {"'self'", "ws://plansza.test", "wss://plansza.test"}
        assert await allowed("pc:8000") == public | {"ws://pc:8000", "wss://pc:8000"}
        assert await allowed("x; script-src *") == await allowed("*") == public
        async with dial(node, origin="https://plansza.test"):
            pass
        with pytest.raises(InvalidStatus, match="403"):
            await dial(node, origin="http://plansza.test")
