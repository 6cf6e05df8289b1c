"""These tests run `dist/Plansza-windows.zip` under Wine. Start them with `make test-windows`."""

from contextlib import closing

import pytest

from tests.windows.desktop import Desktop
from tests.windows.laptop import Laptop
from tests.windows.wine import running_wine


@pytest.fixture
def solved_beforehand():
    """Not here: a laptop solves Chińczyk for itself."""


@pytest.fixture(scope="session")
def wine():
    with running_wine() as wine:
        yield wine


@pytest.fixture(scope="session")
def desktop(wine):
    with closing(Desktop(wine)) as desktop:
        yield desktop


@pytest.fixture
def laptop(wine, desktop):
    laptop = Laptop(wine, desktop)
    yield laptop
    print(laptop.log())
    laptop.switch_off()
