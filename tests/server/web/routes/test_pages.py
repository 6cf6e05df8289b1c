"""The client's files, sent from memory."""

import os

import aiohttp
import pytest

from server.node import running
from server.web.routes import pages


@pytest.fixture
def static(tmp_path, monkeypatch):
    (tmp_path / "assets").mkdir()
    for name in ("index.html", "assets/a.js", "assets/a.js.gz", "assets/a.js.br", "assets/f.woff2"):
        (tmp_path / name).write_text(name)
    monkeypatch.setattr(pages, "STATIC", tmp_path)
    return tmp_path


@pytest.fixture
async def get(static):
    async with (
        running("127.0.0.1", 0, static / "data") as node,
        aiohttp.ClientSession(node.local_address, auto_decompress=False) as http,
    ):

        async def get(path, accepts="", etag='"none"'):
            headers = {"Accept-Encoding": accepts, "If-None-Match": etag}
            async with http.get(path, headers=headers) as answer:
                return answer.status, await answer.text(), answer.headers

        yield get


async def test_an_asset_comes_in_the_best_encoding_that_is_taken(get, static):
    (static / "assets/a.js").unlink()
    for accepts, encoding, ending in [("gzip, br", "br", ".br"), ("gzip", "gzip", ".gz")]:
        _, body, headers = await get("/assets/a.js", accepts)
        assert (body, headers["Content-Encoding"]) == (f"assets/a.js{ending}", encoding)
        assert headers["Content-Type"].startswith("text/javascript")
    assert (await get("/assets/a.js"))[:2] == (200, "assets/a.js")
    assert "Content-Encoding" not in (await get("/assets/f.woff2", "gzip, br"))[2]
    for missing in ("b.js", "..%2Findex.html"):
        assert (await get(f"/assets/{missing}"))[0] == 404


async def test_a_new_build_of_the_same_size_and_date_is_not_taken_for_the_old(get, static):
    """So it is when a newer zip is unpacked, or a host gives all files one date."""
    etag, page = (await get("/"))[2]["ETag"], static / "index.html"
    assert (await get("/admin", etag=etag))[:2] == (304, "")
    before = page.stat()
    (static / "assets/b.js").write_text("new")
    page.write_text("INDEX.HTML")
    os.utime(page, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert (await get("/", etag=etag))[:2] == (200, "INDEX.HTML")
    assert (await get("/assets/b.js"))[:2] == (200, "new")


def test_every_kind_of_file_in_the_build_has_its_type():
    endings = {file.name.rpartition(".")[2] for file in (pages.STATIC / "assets").iterdir()}
    assert endings - {"br", "gz"} <= pages._TYPES.keys()
