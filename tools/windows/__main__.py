"""`python -m tools.windows`, which `make windows` runs once the client is built."""

import shutil
import tempfile
import tomllib
from pathlib import Path

from tools.windows import archive, downloads, launcher, library, licences, runtime
from tools.windows.paths import CACHE, FILES, ROOT, ZIP


def main() -> None:
    ZIP.unlink(missing_ok=True)  # a failed build must not leave an older zip to be sent out
    CACHE.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=CACHE) as name:
        work = Path(name)
        unpacked, site, own = work / "unpacked", work / "site", work / "own"
        app = unpacked / "app"
        app.mkdir(parents=True)

        python = downloads.python("win-64")
        downloads.wheels(site)
        version = _copy_plansza(own)
        sources = [python / "Lib", python / "DLLs", site, own]
        library.pack(sources, app, downloads.own_python(), work / "library")
        dlls = runtime.add(python, app)
        launcher.build(unpacked / "Plansza.exe", app, version, work)

        shutil.copy(FILES / "read-me.html", unpacked / "Przeczytaj - Read me.html")
        notices = licences.gather(python, dlls, site)
        (unpacked / "Licencje - Licences.txt").write_text(notices, "utf-8", newline="\r\n")
        print(archive.write(unpacked, ZIP))


def _copy_plansza(folder: Path) -> str:
    """As its wheel would be installed, without building the client again. Returns the version."""
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    for package in settings["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]:
        shutil.copytree(ROOT / package, folder / Path(package).name)
    shutil.copy(FILES / "sitecustomize.py", folder)
    version: str = settings["project"]["version"]
    (details := folder / f"plansza-{version}.dist-info").mkdir()
    (details / "METADATA").write_text(f"Metadata-Version: 2.1\nName: plansza\nVersion: {version}\n")
    return version


if __name__ == "__main__":
    main()
