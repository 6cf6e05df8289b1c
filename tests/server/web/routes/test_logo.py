"""The school's logo, and "Hold it again", over HTTP."""

import asyncio
import json
import shutil
from contextlib import suppress
from random import Random

import pytest

from engine.refusal import Refusal
from plansza import Refused
from server.cli.backup import back_up
from server.files.logo import read_logo
from server.node import running
from server.store.database import FILE_NAME
from tests import playing
from tests.pictures import chunk, png
from tests.server.wire import fetch, http

LOGO = png(40, 30, b"\x01\x02\x03")
SVG = b'<svg xmlns="http://www.w3.org/2000/svg"><script>alert(1)</script></svg>'


async def with_logo(connect, server):
    organiser = await connect(server, organiser=True)
    cups = [{"rules": playing.CHECKERS}]
    stream = await organiser.send(None, "create_tournament", name="Turniej", cups=cups)
    path = f"/api/tournaments/{stream}/logo"
    assert (await http(server, path))[0] == 404
    private = chunk(b"tEXt", b"Author\0<script>alert(1)</script>")
    assert (await http(server, path, png(40, 30, b"\x01\x02\x03", private) + SVG))[0] == 200
    return organiser, await organiser.watch(stream), path


async def test_a_logo_is_backed_up_exported_and_erased(node, connect, tmp_path):
    organiser, watch, path = await with_logo(connect, node)
    got = await fetch(node, path)
    assert (got.body, got.headers["Content-Type"]) == (LOGO, "image/png")
    assert got.headers["X-Content-Type-Options"] == "nosniff"
    assert len(watch.view["logo"]) == 12
    for data, code, cause in [
        (SVG, "bad_file", "must be a PNG"),
        (b"", "bad_file", "must be a PNG"),
        (LOGO[:-1], "bad_file", "cut short"),
        (LOGO[:8] + chunk(b"IEND"), "bad_file", "no picture"),
        (png(2001, 1), "too_large", "2000 pixels"),
        (LOGO + bytes(300 * 1024), "too_large", "300 kB"),
    ]:
        answer = (await fetch(node, path, data, node.key)).json
        assert (answer["code"], cause in answer["detail"]) == (code, True)

    (restored := tmp_path / "restored").mkdir()
    back_up(tmp_path / "data", None, tmp_path / "copy")
    shutil.copy(tmp_path / "copy", restored / FILE_NAME)
    async with running("127.0.0.1", 0, restored) as restarted:
        assert await http(restarted, path) == (200, LOGO)

    def stored():
        return any(LOGO in file.read_bytes() for file in (tmp_path / "data").iterdir())

    _, exported = await http(node, f"/api/tournaments/{watch.stream}/export")
    assert stored()
    await organiser.send(watch.stream, "delete_tournament")
    with pytest.raises(Refused, match="not_found"):
        await watch.until(lambda _: False)
    assert ((await http(node, path))[0], stored()) == (404, False)
    assert (await http(node, "/api/tournaments", exported))[0] == 201
    assert await http(node, path) == (200, LOGO)
    await organiser.send(watch.stream, "remove_logo")
    assert (await http(node, path))[0] == 404


def test_a_mangled_png_is_refused_or_unchanged():
    random, passed = Random(1), set()
    for _ in range(2000):
        data, at = bytearray(LOGO), random.randrange(len(LOGO))
        data[at : at + random.choice([0, 1, 4, 99])] = random.randbytes(random.choice([0, 1, 4]))
        with suppress(Refusal):
            passed.add(read_logo(bytes(data)).png)
    assert passed == {LOGO}


async def test_an_order_to_hold_it_again_counts_once_on_any_node(nodes, connect):
    one, other = await nodes(2)
    organiser, watch, _ = await with_logo(connect, one)
    await organiser.send(watch.stream, "add_entries", people=[{"name": "Ola", "cups": [0]}])

    def order(server, **fields):
        path = f"/api/tournaments/{watch.stream}/again"
        return fetch(server, path, json.dumps(fields).encode(), server.key)

    assert (await order(one, id="a", name=" ")).json["code"] == "bad_name"
    assert "`id`" in (await order(one, people=True)).json["detail"]
    answers = await asyncio.gather(
        *(order(each, id="a", people=True) for each in (one, other, one))
    )
    (new,) = {answer.json["id"] for answer in answers}
    view = (await organiser.watch(new)).view
    assert (view["name"], [entry["name"] for entry in view["entries"]]) == ("Turniej", ["Ola"])
    assert await http(other, f"/api/tournaments/{new}/logo") == (200, LOGO)
    second = (await order(other, id="b", name="Drugi")).json["id"]
    assert (await organiser.watch(second)).view["entries"] == []
    assert await one.hub.store.count("t-") == 3
