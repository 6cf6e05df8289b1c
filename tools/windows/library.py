"""Packs all Python code into one file, because Explorer is slow to unpack many."""

import shutil
import subprocess
import zipfile
from collections.abc import Iterator, Sequence
from pathlib import Path

UNUSED_FOLDERS = {
    *("__pycache__", "test", "tests", "site-packages", "bin", "share", "include"),
    *("distutils", "ensurepip", "idlelib", "lib2to3", "pydoc_data", "turtledemo", "venv"),
    *("_examples", "_pyinstaller", "f2py"),
}
UNUSED_ENDINGS = {".c", ".h", ".lib", ".lock", ".pxd", ".pxi", ".pyi", ".pyx", ".typed"}


def used_files(folder: Path) -> Iterator[tuple[Path, Path]]:
    """Each file that may be needed at run time, with its name inside the folder."""
    for file in sorted(folder.rglob("*")):
        name = file.relative_to(folder)
        unused = (
            UNUSED_FOLDERS.intersection(name.parent.parts)
            or name.suffix in UNUSED_ENDINGS
            or (name.suffix == ".pyd" and name.name.startswith(("_test", "_ctypes_test", "xx")))
            or (name.parts[0].endswith(".dist-info") and name.name != "METADATA")
        )
        if file.is_file() and not unused:
            yield file, name


def pack(folders: Sequence[Path], app: Path, python: Path, work: Path) -> None:
    """Writes `library.zip` into `app`, and beside it the binaries, as `sitecustomize` expects."""
    for file, name in (each for folder in folders for each in used_files(folder)):
        if name.suffix == ".pyd":
            module = ".".join((*name.parent.parts, name.name.partition(".")[0]))
            shutil.copy(file, app / f"{module}.pyd")
        elif name.suffix == ".dll":
            shutil.copy(file, app)
        else:
            (work / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(file, work / name)
    compiling = ("-m", "compileall", "-q", "-b", "-j0", "--invalidation-mode", "unchecked-hash")
    subprocess.run([python, "-I", "-W", "ignore", *compiling, "-s", work, work], check=True)
    with zipfile.ZipFile(app / "library.zip", "w") as library:  # uncompressed, to import faster
        for file in sorted(work.rglob("*")):
            if file.suffix != ".py":
                library.write(file, file.relative_to(work))
