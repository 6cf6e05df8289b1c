"""What a command printed with `--json`, it must still print. Old records must still verify."""

import json

import pytest

from harness.server import plansza
from tests.compatibility import frozen
from tests.compatibility.matching import require_held

CASES = {
    f"{path.parent.name}/{name}": case
    for path in frozen.files("outputs.json.xz")
    for name, case in frozen.read(path).items()
}


@pytest.mark.parametrize("case", CASES.values(), ids=CASES)
def test_a_command_prints_what_it_printed(case):
    done = plansza(*case["arguments"], stdin=case["stdin"].encode())
    assert done.returncode == case["status"], (done.stdout + done.stderr).decode()
    require_held(json.loads(done.stdout), case["output"])
