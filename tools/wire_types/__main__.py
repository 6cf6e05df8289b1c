"""Writes client_web/src/net/wire.ts. With --check, it only fails if that file is stale."""

import argparse
import json
import re
import subprocess
import sys
from pathlib import Path

from tools.wire_types.schema import definitions, ref

CLIENT = Path(__file__).parents[2] / "client_web"
TARGET = "src/net/wire.ts"
HEADER = "// Generated from the server's structs by `make types`. Do not edit.\n\n"


def typescript() -> str:
    named = {name: schema | {"title": name} for name, schema in definitions().items()}
    # json2ts writes only what the root reaches, so the root names it all and is then cut out.
    root = {"title": "Root", "anyOf": [ref(name) for name in named], "$defs": named}
    written = _run("json2ts", "--no-format", "--bannerComment=", text=json.dumps(root))
    written = re.sub(r"/\*\*.*?\*/", "", written, flags=re.S)  # notes on the tuples' lengths
    declarations = {
        each.split()[1]: f"export {each.strip()}" for each in written.split("export ")[1:]
    }
    source = HEADER + "\n\n".join(declarations[name] for name in named)
    return _run("biome", "format", f"--stdin-file-path={TARGET}", text=source)


def _run(program: str, *arguments: str, text: str) -> str:
    command = [str(CLIENT / "node_modules/.bin" / program), *arguments]
    return subprocess.check_output(command, input=text, cwd=CLIENT, encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.wire_types", description=__doc__)
    parser.add_argument("--check", action="store_true")
    check, file, fresh = parser.parse_args().check, CLIENT / TARGET, typescript()
    if file.exists() and file.read_text(encoding="utf-8") == fresh:
        return
    if check:
        sys.exit(f"client_web/{TARGET} is stale: run `make types`")
    file.write_text(fresh, encoding="utf-8")


if __name__ == "__main__":
    main()
