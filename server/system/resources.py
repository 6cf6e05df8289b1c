"""The cores and memory that this process may use. A container reports its host's as its own."""

import math
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import NamedTuple

import psutil


class Resources(NamedTuple):
    cores: int
    memory: int
    """Bytes."""


def given(root: Path = Path("/")) -> Resources:
    """The least of the machine's, the process's affinity, and the limits of its cgroups."""
    process = psutil.Process()
    # macOS has no affinity.
    cores = len(process.cpu_affinity()) if hasattr(process, "cpu_affinity") else psutil.cpu_count()
    cores, memory = cores or 1, psutil.virtual_memory().total
    for group in _cgroups(root):
        # The files of cgroups v2 are tried first, and then those of v1.
        cpu = _numbers(group, "cpu.max") or _numbers(group, "cpu.cfs_quota_us", "cpu.cfs_period_us")
        match cpu:
            case [quota, period]:
                cores = min(cores, math.ceil(quota / period))
        match _numbers(group, "memory.max") or _numbers(group, "memory.limit_in_bytes"):
            case [limit]:
                memory = min(memory, limit)
    return Resources(cores, memory)


def _cgroups(root: Path) -> Iterator[Path]:
    """The folders of this process's groups and of those above them, whose limits hold too."""
    for line in _text(root / "proc/self/cgroup").splitlines():
        _, controllers, path = line.split(":", 2)
        group = PurePosixPath(path.lstrip("/"))
        for controller in controllers.split(","):  # in v2 it is empty
            yield from (root / "sys/fs/cgroup" / controller / up for up in (group, *group.parents))


def _numbers(group: Path, *names: str) -> list[int]:
    """Leaves out "max" and -1, which mean no limit."""
    return [int(word) for name in names for word in _text(group / name).split() if word.isdigit()]


def _text(path: Path) -> str:
    try:
        return path.read_text("utf-8")
    except OSError:  # only Linux has cgroups, and each has only some of the files
        return ""
