"""Keeps the property tests of `make test` quick."""

import pytest


def quick_first(quick, more):
    """Parameters, of which those in `more` are left to `make test-thorough`."""
    return [*quick, *(pytest.param(n, marks=pytest.mark.thorough) for n in more if n not in quick)]
