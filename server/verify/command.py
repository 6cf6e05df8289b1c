"""`plansza verify`."""

import argparse


def add_to(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE")
