"""Where a server listens and keeps its data, from flags and from the environment."""

import argparse
import os
from pathlib import Path
from typing import NamedTuple

import platformdirs

from server.arguments import between
from server.errors import UserError
from server.web import options

USUAL_PORT = 8000


class Setup(NamedTuple):
    host: str
    port: int | None
    """None if nobody has chosen one."""
    folder: Path
    redis: str | None
    options: options.Options


def add_to(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--host",
        default=os.environ.get("PLANSZA_HOST") or "0.0.0.0",
        help="default: $PLANSZA_HOST, or every network",
    )
    parser.add_argument(
        "--port",
        type=between(0, 65_535),
        default=os.environ.get("PORT") or None,
        help=f"default: $PORT, or {USUAL_PORT}; 0 picks a free one",
    )
    add_store_to(parser)
    options.add_to(parser)


def add_store_to(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--data",
        type=lambda text: Path(text).expanduser(),
        metavar="DIR",
        default=os.environ.get("PLANSZA_DATA") or platformdirs.user_data_dir("plansza", False),
        help="default: $PLANSZA_DATA, or your user data folder",
    )
    parser.add_argument(
        "--redis",
        metavar="URL",
        default=os.environ.get("REDIS_URL"),
        help="use this Redis and no data folder; default: $REDIS_URL",
    )


def read(arguments: argparse.Namespace) -> Setup:
    chosen = options.read(arguments)
    return Setup(arguments.host, arguments.port, arguments.data, arguments.redis, chosen)


def from_environment() -> Setup:
    parser = argparse.ArgumentParser(exit_on_error=False)
    add_to(parser)
    try:
        return read(parser.parse_args([]))
    except argparse.ArgumentError as error:
        cause = f"the variable that stands for {error.argument_name} is wrong: {error.message}"
        raise UserError(cause) from None
