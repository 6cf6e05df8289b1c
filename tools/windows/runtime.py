"""Takes from the Windows Python its interpreter, Tcl's scripts, and the DLLs that are needed."""

import re
import shutil
import sys
from pathlib import Path

import pefile

IN_WINDOWS = re.compile(
    r"(api-ms-win-.*|advapi32|bcrypt|bcryptprimitives|cabinet|comctl32|comdlg32|crypt32|gdi32|imm32"
    r"|iphlpapi|kernel32|msi|msvcrt|netapi32|ntdll|ole32|oleaut32|pdh|powrprof|psapi|rpcrt4|shell32|user32"
    r"|userenv|uxtheme|version|winmm|ws2_32)\.dll"
)
"""What every Windows 10 has. Wine has more, such as msvcp140, so the tests would miss a lack."""
TCL_SCRIPTS = (
    *("tcl8.6/init.tcl", "tcl8.6/auto.tcl", "tcl8.6/package.tcl", "tcl8.6/tm.tcl"),
    *("tcl8.6/tclIndex", "tcl8.6/encoding/cp125?.enc"),
    *("tk8.6/*.tcl", "tk8.6/tclIndex", "tk8.6/ttk/*.tcl"),
)


def add(python: Path, app: Path) -> list[Path]:
    """Completes `app`, which holds the extensions already. Returns the DLLs that it took."""
    scripts = python / "Library/lib"
    for script in (each for pattern in TCL_SCRIPTS for each in scripts.glob(pattern)):
        copy = app / script.relative_to(scripts)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(script, copy)
    (app / "python311._pth").write_text("library.zip\n.\nimport site\n")
    return _add_imported_dlls(python, app)


def _add_imported_dlls(python: Path, app: Path) -> list[Path]:
    offered = {
        dll.name.lower(): dll for dll in (*python.glob("*/bin/*.dll"), *python.glob("*.dll"))
    }
    unread, taken = [*app.glob("*.pyd"), *app.glob("*.dll")], []
    present = {binary.name.lower() for binary in unread}
    while unread:
        binary = unread.pop()
        for name in _imports(binary) - present:
            if name not in offered:
                sys.exit(f"{binary.name} needs {name}, which is neither bundled nor in Windows")
            present.add(name)
            taken.append(offered[name])
            unread.append(Path(shutil.copy(offered[name], app)))
    return taken


def _imports(binary: Path) -> set[str]:
    with pefile.PE(binary, fast_load=True) as parsed:
        table = pefile.DIRECTORY_ENTRY["IMAGE_DIRECTORY_ENTRY_IMPORT"]
        parsed.parse_data_directories([table], import_dllnames_only=True)
        names = {
            each.dll.decode().lower() for each in getattr(parsed, "DIRECTORY_ENTRY_IMPORT", ())
        }
    return {name for name in names if not IN_WINDOWS.fullmatch(name)}
