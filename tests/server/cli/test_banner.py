"""The QR code that `plansza serve` prints."""

from types import SimpleNamespace

import pytest

from server.cli.banner import banner

NODE = SimpleNamespace(
    addresses=["http://192.0.2.7:8000"], local_address="http://localhost:8000", key="k", data="d"
)


@pytest.mark.parametrize(
    ("encoding", "drawn"), [("utf-8", True), ("cp852", True), ("cp1250", False)]
)
def test_the_code_is_printed_only_where_its_blocks_can_be(tmp_path, encoding, drawn):
    with (tmp_path / "redirected").open("w", encoding=encoding) as output:
        text = banner(NODE, output)
        output.write(text)
    assert ("█" in text, "\x1b" in text) == (drawn, False)


def test_on_a_terminal_the_code_brings_its_own_colours(monkeypatch):
    monkeypatch.delenv("NO_COLOR", raising=False)
    terminal = SimpleNamespace(encoding="utf-8", isatty=lambda: True)
    rows = [row for row in banner(NODE, terminal).splitlines() if "█" in row]
    assert rows
    assert all(row.startswith("\x1b[97;40m") and row.endswith("\x1b[0m") for row in rows)
