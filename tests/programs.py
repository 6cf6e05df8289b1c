"""`python -m tests.programs`: fetches the servers that the tests run, if the machine lacks them.

Debian's packages are unpacked inside the environment, which needs no root and starts no service.
"""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

PROGRAMS = ("redis-server", "nginx")
HOME = Path(sys.prefix) / "programs"


def _apt(*arguments):
    own = ("-o", f"Dir::State::Lists={HOME / 'lists'}", "-o", f"Dir::Cache={HOME / 'cache'}")
    command = ("apt-get", "-qq", *own, "-o", "APT::Sandbox::User=root", *arguments)
    return subprocess.run(command, cwd=HOME / "debs", check=True, stdout=subprocess.PIPE).stdout


def unpack(programs):
    for folder in ("lists/partial", "cache/archives/partial", "debs"):
        (HOME / folder).mkdir(parents=True, exist_ok=True)
    _apt("update")
    plan = _apt("install", "--simulate", "--reinstall", "--no-install-recommends", *programs)
    _apt("download", *re.findall(r"^Inst (\S+)", plan.decode(), re.M))
    for package in (HOME / "debs").glob("*.deb"):
        subprocess.run(["dpkg-deb", "--extract", package, HOME], check=True)
    libraries = os.pathsep.join(map(str, HOME.glob("**/lib/*-linux-*")))
    for program in programs:
        real = shlex.quote(str(next(HOME.glob(f"usr/*bin/{program}"))))
        script = Path(sys.executable).parent / program
        script.write_text(f'#!/bin/sh\nLD_LIBRARY_PATH={shlex.quote(libraries)} exec {real} "$@"\n')
        script.chmod(0o755)
    for folder in ("lists", "cache", "debs"):
        shutil.rmtree(HOME / folder)


if __name__ == "__main__":
    path = os.pathsep.join((str(Path(sys.executable).parent), os.environ["PATH"], "/usr/sbin"))
    if missing := [program for program in PROGRAMS if not shutil.which(program, path=path)]:
        if not shutil.which("apt-get"):
            sys.exit(f"Install {' and '.join(missing)}; on a Mac: brew install redis nginx")
        print(f"Fetching {' and '.join(missing)}…", file=sys.stderr)
        unpack(missing)
