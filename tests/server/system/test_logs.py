import asyncio
import json
import os
import re
import signal
import subprocess

from harness.server import ServerProcess
from tests.server.wire import greeted


async def log_of(folder, **variables):
    async with ServerProcess(folder, stderr=subprocess.PIPE, env=os.environ | variables) as server:
        reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
        writer.write(b"GET / HTTP/1.1\r\nAuthorization : Bearer a malformed header\r\n\r\n")
        assert b" 400 " in await reader.read()
        writer.close()
        async with greeted(server) as raw:
            server.process.send_signal(signal.SIGTERM)
            _, log = await server.process.communicate()
    assert server.process.returncode == 0
    return raw.welcome["address"], log.decode().splitlines()


async def test_the_log_is_json_lines_off_a_terminal_or_text_on_request(tmp_path):
    address, lines = await log_of(tmp_path, PLANSZA_PUBLIC_URL="HTTPS://Plansza.test:443/")
    started, stopped = map(json.loads, lines)
    assert started["address"] == address == "https://plansza.test"
    assert (stopped["level"], stopped["message"], stopped["sockets"]) == ("info", "draining", 1)
    _, lines = await log_of(tmp_path, PLANSZA_LOG_FORMAT="text")
    assert re.fullmatch(r"\d\d:\d\d:\d\d INFO draining sockets=1", lines[-1])
