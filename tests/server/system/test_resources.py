"""The cores and memory that a server is given, from the files that Linux shows it."""

import os
import subprocess
import sys

import pytest

from server.system.resources import given

MB = 2**20
V1 = "4:memory:/docker/abc\n2:cpu,cpuacct:/docker/abc\n1:name=systemd:/\n"


def machine(root, groups, files):
    files = {f"sys/fs/cgroup/{name}": text for name, text in files.items()}
    for name, text in (files | {"proc/self/cgroup": groups}).items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)
    return given(root)


@pytest.mark.parametrize(
    ("groups", "files"),
    [
        ("0::/\n", {"cpu.max": "50000 100000\n", "memory.max": f"{512 * MB}\n"}),
        (
            "0::/school.slice/plansza.service\n",
            {
                "school.slice/memory.max": f"{512 * MB}\n",
                "school.slice/plansza.service/memory.max": f"{900 * MB}\n",
                "school.slice/plansza.service/cpu.max": "100000 100000\n",
            },
        ),
        (
            V1,
            {
                "memory/memory.limit_in_bytes": f"{512 * MB}\n",
                "cpu/cpu.cfs_quota_us": "100000\n",
                "cpu/cpu.cfs_period_us": "100000\n",
            },
        ),
    ],
    ids=["a container", "a service", "a container on v1"],
)
def test_the_tightest_limit_of_its_cgroups_counts(tmp_path, groups, files):
    assert machine(tmp_path, groups, files) == (1, 512 * MB)


def test_without_limits_it_has_the_machine(tmp_path):
    files = {
        "cpu.max": "max 100000\n",
        "memory.max": "max\n",
        "memory/memory.limit_in_bytes": "9223372036854771712\n",
        "cpu/cpu.cfs_quota_us": "-1\n",
        "cpu/cpu.cfs_period_us": "100000\n",
    }
    memory = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")
    without_cgroups = given(tmp_path)
    assert machine(tmp_path, V1 + "0::/\n", files) == without_cgroups
    assert without_cgroups.memory == memory


@pytest.mark.skipif(sys.platform != "linux", reason="it sets Linux's affinity")
def test_a_process_pinned_to_one_core_has_one():
    script = (
        "import os; from server.system.resources import given;"
        "os.sched_setaffinity(0, [min(os.sched_getaffinity(0))]); print(given().cores)"
    )
    assert subprocess.check_output([sys.executable, "-c", script]).strip() == b"1"
