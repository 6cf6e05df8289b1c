"""Whatever can be stored must be in a frozen log. CONTRIBUTING.md says how to freeze more."""

import lzma
import sqlite3
import subprocess
import sys
from base64 import b64decode
from contextlib import closing
from io import BytesIO
from typing import get_args

import msgpack
import pytest

from engine.games import Move, Play
from engine.kinds import kind_of
from tests.compatibility import frozen
from tests.paths import ROOT


def sqlite_events():
    query = "SELECT id, data FROM events JOIN streams ON number = stream"
    for path in frozen.files(frozen.SqliteStore.dump_name):
        image = bytearray(lzma.decompress(path.read_bytes()))
        image[18:20] = b"\1\1"  # a database in memory cannot be in WAL mode
        with closing(sqlite3.connect(":memory:")) as database:
            database.deserialize(image)
            yield from ((id, msgpack.unpackb(data)) for id, data in database.execute(query))


def redis_events():
    for path in frozen.files(frozen.RedisStore.dump_name):
        for key, (_, rows) in frozen.read(path).items():
            if (stream := key.removeprefix("plansza:log:")) != key:
                for row in rows:  # from format 2 on, a checksum follows the array
                    _, _, data = msgpack.Unpacker(BytesIO(b64decode(row))).unpack()
                    yield stream, msgpack.unpackb(data)


@pytest.fixture(scope="module", params=[sqlite_events, redis_events], ids=["sqlite", "redis"])
def events(request):
    return list(request.param())


def tags(union):
    return {each.__struct_config__.tag for each in get_args(union) or [union]}


@pytest.mark.parametrize("prefix", ["t-", "r-", "q-"])
def test_every_class_of_event_is_frozen_and_none_has_gone(events, prefix):
    stored = {event["type"] for stream, event in events if stream.startswith(prefix)}
    assert stored == tags(kind_of(prefix).events) | {"posted"}


def test_the_servers_settings_are_frozen(events):
    stored = {event["type"] for stream, event in events if stream.startswith("s-")}
    assert stored == tags(kind_of("s-").events)


def test_every_class_of_play_is_frozen_and_none_has_gone(events):
    assert {event["play"]["type"] for _, event in events if "play" in event} == tags(Play)


def test_every_class_of_move_is_in_a_frozen_conversation():
    """A log holds a move only while a worker plays it out."""
    steps = (step for path in frozen.files("wire-*") for step in frozen.read(path))
    commands = (step["send"]["command"] for step in steps if step["reply"]["type"] == "ack")
    assert {each["move"]["type"] for each in commands if each["type"] == "play"} == tags(Move)


def test_the_recorder_leaves_a_frozen_folder_alone(tmp_path):
    (kept := tmp_path / "wire-limits.json.xz").write_text("frozen")
    command = (sys.executable, "-m", "tests.compatibility.recorder", tmp_path, "wire-limits")
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert (done.returncode, kept.read_text()) == (2, "frozen")
    assert "never recorded again" in done.stderr
