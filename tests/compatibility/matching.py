"""Comparing with what a release gave: a later one may add fields, but not lose or change any.

Where a value varies from run to run, the frozen data holds a wildcard for its type.
"""

import math

WILDCARDS = {"<number>": (int, float), "<text>": (str,), "<flag>": (bool,), "<list>": (list,)}
EACH = "<each>"
"""`{EACH: item}` stands for a list of one or more such items."""


def holds(actual, expected):
    return not differences(actual, expected)


def differences(actual, expected, path=""):
    """One line for each, with the path to it."""
    if isinstance(expected, dict) and EACH in expected:
        if isinstance(actual, list) and actual:
            return differences(actual, [expected[EACH]] * len(actual), path)
    elif isinstance(expected, dict):
        if isinstance(actual, dict):
            lost = [f"{path}.{key} is missing" for key in expected if key not in actual]
            kept = (
                (actual[k], value, f"{path}.{k}") for k, value in expected.items() if k in actual
            )
            return lost + [line for each in kept for line in differences(*each)]
    elif isinstance(expected, list):
        if isinstance(actual, list):
            if len(actual) != len(expected):
                return [f"{path} has {len(actual)} items, and had {len(expected)}"]
            items = enumerate(zip(actual, expected, strict=True))
            return [line for n, pair in items for line in differences(*pair, f"{path}[{n}]")]
    elif _same(actual, expected):
        return []
    return [f"{path} is {actual!r:.200}, and was {expected!r:.200}"]


def _same(actual, expected):
    if expected in WILDCARDS:
        return type(actual) in WILDCARDS[expected]
    if type(expected) is float and type(actual) in (int, float):
        return math.isclose(actual, expected, abs_tol=1e-5)  # the odds are solved on this machine
    return type(actual) is type(expected) and actual == expected


def require_held(actual, expected, path=""):
    found = differences(actual, expected, path)
    assert not found, "\n".join([f"{len(found)} differences:", *found[:20]])


def wildcard(value):
    """What stands for any value of this one's type and, in a map, with its fields."""
    if isinstance(value, dict):
        return {key: wildcard(each) for key, each in value.items()}
    return next((name for name, types in WILDCARDS.items() if type(value) in types), value)


def masked(value, fields):
    """With wildcards for these fields, at any depth."""
    if isinstance(value, dict):
        return {k: wildcard(v) if k in fields else masked(v, fields) for k, v in value.items()}
    return [masked(each, fields) for each in value] if isinstance(value, list) else value
