"""How the web server is set up, from `plansza serve`'s flags."""

import argparse
from typing import NamedTuple


class Options(NamedTuple):
    pass


def add_to(parser: argparse.ArgumentParser) -> None:
    pass


def read(arguments: argparse.Namespace) -> Options:
    return Options()
