import pytest

from harness.process import DidNotStart
from harness.server import PLANSZA, ServerProcess


async def test_a_quiet_server_that_does_not_start_shows_why(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(DidNotStart, match="cannot write to the data folder"):
        await ServerProcess(tmp_path / "file" / "data", quiet=True).start()


async def test_another_program_restarts_on_its_port_and_is_measured_with_its_children(tmp_path):
    other = tmp_path / "other-plansza"
    other.write_text(f'#!/bin/sh\necho "The other one"\n"{PLANSZA}" "$@"\nexit\n')
    other.chmod(0o700)
    ports = []
    server = ServerProcess(tmp_path / "data", program=other)
    for _ in range(2):
        async with server:
            real = server.children()[0]
            try:
                assert server.banner.startswith("The other one\n")
                assert sum(real.cpu_times()[:2]) <= server.cpu()
                assert server.memory() > 10 * 2**20  # far more than the shell alone
                ports.append(server.port)
            finally:
                real.kill()
    assert ports[0] == ports[1] != 0
