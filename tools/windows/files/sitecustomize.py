"""Runs first in the bundled Python, and tells it about the files that lie beside its library."""

import os
import sys
from importlib.machinery import ModuleSpec
from importlib.util import spec_from_file_location

APP = sys.prefix


class ExtensionFinder:
    """Finds `a.b` as `a.b.pyd`. Its package is in a zip, from which Windows loads no DLL."""

    @staticmethod
    def find_spec(name: str, *_: object) -> ModuleSpec | None:
        file = f"{name}.pyd"
        return spec_from_file_location(name, f"{APP}\\{file}") if file in _FILES else None


_FILES = set(os.listdir(APP))  # noqa: PTH208, as importing pathlib would slow every worker's start
sys.meta_path.insert(0, ExtensionFinder)
# Other programs set these for their own Tcl, which may be of another version.
os.environ.update(TCL_LIBRARY=f"{APP}\\tcl8.6", TK_LIBRARY=f"{APP}\\tk8.6")
