"""Alter one field of a real record, and expect to be told which."""

import json
import re
from collections import defaultdict
from random import Random

import pytest

from server.verify.report import verify
from tests.server.test_verify_worlds import checkers_game, chinczyk_game, jenga_game, unruly_cup

OPPOSITES = {
    **{"lot": "turn", "turn": "lot", "over": "cancelled", "cancelled": "over"},
    **{"played": "ruling", "walkover": "played", "ruling": "played", "tie_break": "played"},
    **{"knockout": "final", "final": "knockout", "huff": "forced", "russian": "english"},
    **{"same-pawn": "any-pawn", "loose": "stuck", "tight": "loose", "stuck": "loose"},
}


def leaves(value, path=(), kind=""):
    """Each plain value's path, and its kind: the path with types in place of indexes."""
    if isinstance(value, dict):
        label = value.get("kind") or value.get("type")
        for key, inner in value.items():
            if inner is not label:
                yield from leaves(inner, (*path, key), f"{kind}{f':{label}' * bool(label)}.{key}")
    elif isinstance(value, list):
        for index, inner in enumerate(value):
            yield from leaves(inner, (*path, index), kind)
    else:
        yield path, kind


def other_than(value):
    if isinstance(value, bool):
        return not value
    if isinstance(value, float):
        return value + 0.5
    if isinstance(value, int):
        return value - 1 if value else 1
    if value is None:
        return 0
    return OPPOSITES.get(value) or value[:-1] + ("3" if value.endswith("1") else "1")


def parent_of(file, path):
    for step in path[:-1]:
        file = file[step]
    return file


def altered(data, path, change=other_than):
    file = json.loads(data)
    parent = parent_of(file, path)
    parent[path[-1]] = change(parent[path[-1]])
    return json.dumps(file).encode()


def one_of_each_kind(records, random):
    kinds = defaultdict(list)
    for data in records:
        for path, kind in leaves(json.loads(data)):
            kinds[re.sub(r"\.([rt])-\w+", r".\1", kind)].append((data, path))
    return [(kind, *random.choice(found)) for kind, found in kinds.items()]
