import json
import subprocess
import sys

from tests.paths import ROOT


def test_every_mangled_input_gets_a_result_or_a_named_refusal():
    command = [sys.executable, "-m", "tests.server.web.fuzz", "--seed", "1", "--rounds", "60"]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert (run.returncode, run.stderr) == (0, "")
    outcomes = json.loads(run.stdout)
    # The inputs are neither so broken that all are refused, nor so mild that none is.
    for target in ("roster", "transfer"):
        assert {f"{target} result", f"{target} bad_file"} <= set(outcomes)
    assert "pdn result" in outcomes  # a bad game is a line of the result
    assert {"wire result", "wire malformed", "wire not_found", "wire stale"} <= set(outcomes)
