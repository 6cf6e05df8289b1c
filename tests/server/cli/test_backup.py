"""`plansza backup` and `plansza admin-link`."""

import shutil

import pytest

from harness.server import plansza
from server.cli.backup import back_up
from server.errors import UserError
from server.node import running
from server.store.database import FILE_NAME
from tests.playing import half_played
from tests.server.store.test_sqlite import rotten


async def test_backup_and_admin_link_while_the_server_runs(process, connect, tmp_path):
    _, watch, _ = await half_played(connect, process)
    link = plansza("admin-link", "--data", process.folder).stdout.decode()
    assert link == f"{process.local_address}/admin#{process.key}\n"
    backup = ("backup", tmp_path / "copy", "--data", process.folder)
    assert plansza(*backup).returncode == 0
    assert b"File exists" in plansza(*backup).stderr
    assert b"no Plansza data" in plansza("admin-link", "--data", tmp_path / "none").stderr

    (tmp_path / "restored").mkdir()
    shutil.copy(tmp_path / "copy", tmp_path / "restored" / FILE_NAME)
    async with running("127.0.0.1", 0, tmp_path / "restored") as restored:
        assert restored.key == process.key
        assert (await (await connect(restored)).watch(watch.stream)).view == watch.view


async def test_a_folder_that_holds_data_is_backed_up_whatever_the_redis_variable_says(
    node, tmp_path, monkeypatch
):
    monkeypatch.setenv("REDIS_URL", "redis://127.0.0.1:1")
    assert plansza("backup", tmp_path, "--data", tmp_path / "data").returncode == 0
    assert b"redis-cli" in plansza("backup", "--data", tmp_path / "empty").stderr


def test_an_empty_or_damaged_file_leaves_no_backup(tmp_path):
    (out := tmp_path / "out").mkdir()
    for content in (rotten(tmp_path), b""):
        (tmp_path / FILE_NAME).write_bytes(content)
        with pytest.raises(UserError, match="failed"):
            back_up(tmp_path, None, out)
        assert list(out.iterdir()) == []


def test_backup_says_how_to_back_redis_up(tmp_path):
    with pytest.raises(UserError, match="redis-cli --rdb"):
        back_up(tmp_path, "redis://127.0.0.1", None)
