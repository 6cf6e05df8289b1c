"""What `plansza serve` prints, in a form that its terminal can show."""

import io
import os
import sys
from typing import TextIO

import segno

from server.cli.admin_link import admin_link
from server.node import Node
from server.system import network
from server.web.identity import printable

_WHITE_ON_BLACK, _PLAIN = "\x1b[97;40m", "\x1b[0m"


def banner(node: Node, output: TextIO) -> str:
    address, *others = node.addresses
    lines = [
        f"Plansza is running. Players and observers open {address}",
        *(f"  or, from another of this computer's networks, {other}" for other in others),
        *(["  Only this computer can open that address."] if network.is_loopback(address) else []),
        "",
        *_qr_code(address, output),
        "Organiser's console (keep it private): "
        + admin_link(node.local_address, printable(node.key)),
        "  To prywatny link do panelu organizatora. Skopiuj go do paska adresu na tym komputerze.",
        f"Data: {node.data}",
        "Press Ctrl+C to stop. Games carry on from their last move at the next start.",
    ]
    return "\n".join(lines)


def _qr_code(address: str, output: TextIO) -> list[str]:
    drawn = io.StringIO()
    segno.make_qr(address).terminal(drawn, compact=True, border=2)
    try:
        drawn.getvalue().encode(output.encoding)
    except UnicodeEncodeError:
        return []  # the organiser's console shows the code too
    rows = drawn.getvalue().splitlines()
    # The blocks are the light squares, so a light terminal such as macOS's would show a negative.
    # Windows' consoles are dark, and its older ones would print the escapes.
    if output.isatty() and sys.platform != "win32" and not os.environ.get("NO_COLOR"):
        rows = [f"{_WHITE_ON_BLACK}{row}{_PLAIN}" for row in rows]
    return [*rows, ""]
