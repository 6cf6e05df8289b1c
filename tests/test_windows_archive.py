"""The limits of the Windows zip. `make test-windows` runs the zip itself."""

import zipfile
from random import Random

import pytest

from tools.windows import archive


@pytest.mark.parametrize(
    ("limit", "fits", "too_low", "cause"),
    [
        ("MOST_BYTES", 3000, 2000, "2,000 are allowed"),
        ("MOST_FILES", 2, 1, "2 files"),
        ("LONGEST_NAME", 9, 8, "app/a.dll is longer"),
    ],
)
def test_a_zip_over_a_limit_is_not_made(tmp_path, monkeypatch, limit, fits, too_low, cause):
    folder, target = tmp_path / "unpacked", tmp_path / "dist/a.zip"
    (folder / "app").mkdir(parents=True)
    for name in ("a.exe", "app/a.dll"):
        (folder / name).write_bytes(Random(name).randbytes(1000))
    monkeypatch.setattr(archive, limit, too_low)
    with pytest.raises(SystemExit, match=cause):
        archive.write(folder, target)
    assert not target.exists()
    monkeypatch.setattr(archive, limit, fits)
    archive.write(folder, target)
    with zipfile.ZipFile(target) as made:
        assert made.namelist() == ["a.exe", "app/a.dll"]
