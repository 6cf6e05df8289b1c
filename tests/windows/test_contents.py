"""What the zip holds."""

import re
import zipfile
from pathlib import PurePath

import pefile

from tests.test_layers import sources
from tools.windows.launcher import ICON_SIZES
from tools.windows.paths import ZIP

LICENCES, PAGE = "Licencje - Licences.txt", "Przeczytaj - Read me.html"


def test_a_teacher_sees_the_program_a_page_the_licences_and_one_folder():
    root = zipfile.Path(ZIP)
    assert {each.name for each in root.iterdir()} == {"Plansza.exe", PAGE, LICENCES, "app"}
    buttons = set(re.findall("<b>(.*?)</b>", (root / PAGE).read_text("utf-8")))
    assert buttons > {"Uruchom mimo to", "Zezwalaj na dostęp", "Run anyway", "Allow access"}


def test_the_program_has_an_icon_and_a_name_and_opens_no_terminal():
    program = pefile.PE(data=zipfile.Path(ZIP, "Plansza.exe").read_bytes())
    resources = {each.id: each for each in program.DIRECTORY_ENTRY_RESOURCE.entries}
    assert len(resources[pefile.RESOURCE_TYPE["RT_ICON"]].directory.entries) == len(ICON_SIZES)
    assert program.FileInfo[0][0].StringTable[0].entries[b"FileDescription"] == b"Plansza"
    assert program.OPTIONAL_HEADER.Subsystem == pefile.SUBSYSTEM_TYPE["IMAGE_SUBSYSTEM_WINDOWS_GUI"]


def test_everything_bundled_has_its_licence():
    text = zipfile.Path(ZIP, LICENCES).read_text("utf-8")
    with zipfile.ZipFile(zipfile.Path(ZIP, "app/library.zip").open("rb")) as library:
        wheels = re.findall(r"^(\w+)-.*\.dist-info/METADATA", "\n".join(library.namelist()), re.M)
    headings = {name.lower().replace("-", "_") for name in re.findall(r"=\n(\S+).*\n=", text)}
    assert "numpy" in wheels
    assert headings >= {*wheels, "python", "tk", "openssl", "libsqlite", "vc14_runtime"}
    assert all(name in text for name in ("preact", "fraunces", "OpenBLAS", "nalgebra"))


def test_every_module_of_ours_can_be_imported(laptop):
    """Even those that the other tests never reach, such as the Redis store."""
    paths = [PurePath(path) for path in sources("engine", "server") if path.endswith(".py")]
    modules = [".".join(p.with_suffix("").parts) for p in paths if not p.stem.startswith("__")]
    script = "import sys; print(len([__import__(name) for name in sys.argv[1:]]))"
    assert int(laptop.python("-c", script, *modules)) == len(modules) > 300
