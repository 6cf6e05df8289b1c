"""The `plansza` command."""

import argparse
import io
import os
import sys
from importlib.metadata import version
from pathlib import Path
from typing import get_args

from engine.tournament.state import FormatName
from server.arguments import between
from server.cli import backup, setup
from server.cli.admin_link import print_admin_link
from server.cli.demo.choice import Choice
from server.errors import UserError
from server.games.extras import all_extras
from server.store.database import FILE_NAME
from server.system import logs, loop
from server.verify import command as verify

MOST_DEMO_PLAYERS = 1_000


def main() -> None:
    for output in (sys.stdout, sys.stderr):
        if isinstance(output, io.TextIOWrapper):
            output.reconfigure(errors="replace")  # some consoles cannot show "ń"
    logs.configure()
    arguments = _parser().parse_args()
    try:
        arguments.run(arguments)
    except UserError as error:
        sys.exit(f"plansza: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
    except BrokenPipeError:
        os._exit(1)  # a plain exit would try to flush the closed pipe again


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "plansza",
        description="A board-game tournament server. With no command it serves, and opens the "
        "organiser's console in the browser.",
    )
    parser.set_defaults(run=_launch)
    parser.add_argument("--version", action="version", version=version("plansza"))
    commands = parser.add_subparsers(metavar="COMMAND")
    _serve_arguments(commands.add_parser("serve", help="run the server"))
    _demo_arguments(commands.add_parser("demo", help="have scripted players play a cup, or a game"))
    for game, extras in all_extras().items():
        if extras.commands:
            extras.commands(commands.add_parser(game, help=extras.commands_help))
    _roster_arguments(commands.add_parser("roster", help="show how a list of people is read"))
    verify.add_to(commands.add_parser("verify", help="check the dice, draws and moves of a record"))
    _backup_arguments(commands.add_parser("backup", help="copy all data, even while it is served"))
    _admin_link_arguments(commands.add_parser("admin-link", help="print the organiser's link"))
    return parser


def _launch(arguments: argparse.Namespace) -> None:
    from server.cli.launch import launch_in_terminal  # aiohttp is slow to import

    launch_in_terminal()


def _serve_arguments(parser: argparse.ArgumentParser) -> None:
    def run(arguments: argparse.Namespace) -> None:
        from server.cli.serve import serve  # aiohttp is slow to import, and few commands need it

        loop.run(serve(setup.read(arguments)))

    setup.add_to(parser)
    parser.set_defaults(run=run)


def _demo_arguments(parser: argparse.ArgumentParser) -> None:
    def run(arguments: argparse.Namespace) -> None:
        from server.cli.demo import run as demo

        choice = Choice(
            arguments.game, arguments.rules, arguments.players, arguments.format, arguments.rounds
        )
        loop.run(demo.run(choice, arguments.seed, arguments.json))

    parser.add_argument("--game", choices=all_extras(), required=True)
    parser.add_argument("--players", type=between(2, MOST_DEMO_PLAYERS), required=True, metavar="N")
    rule_sets = [name for extras in all_extras().values() for name in extras.rule_sets]
    parser.add_argument("--rules", choices=rule_sets, help="default: the regulation's")
    parser.add_argument("--format", choices=(*get_args(FormatName), "friendly"), default="knockout")
    parser.add_argument(
        "--rounds", type=between(1, MOST_DEMO_PLAYERS), metavar="R", help="of a Swiss cup"
    )
    parser.add_argument("--seed", metavar="S", help="the same seed plays the same cup")
    parser.add_argument("--json", action="store_true", help="play at full speed, print the record")
    parser.set_defaults(run=run)


def _roster_arguments(parser: argparse.ArgumentParser) -> None:
    def run(arguments: argparse.Namespace) -> None:
        from server.files.roster.command import print_roster

        print_roster(arguments.file, arguments.json, arguments.encoding)

    parser.add_argument(
        "file", metavar="FILE", help="CSV, Excel, ods or names; - is standard input"
    )
    parser.add_argument(
        "--encoding", metavar="NAME", help="such as windows-1250; default: detected"
    )
    parser.add_argument("--json", action="store_true", help="print the people as JSON")
    parser.set_defaults(run=run)


def _backup_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, nargs="?", help="default: a dated name")
    setup.add_store_to(parser)
    # Redis cannot be backed up here, so a folder that holds data wins over REDIS_URL.
    parser.set_defaults(
        run=lambda a: backup.back_up(
            a.data, None if (a.data / FILE_NAME).exists() else a.redis, a.file
        )
    )


def _admin_link_arguments(parser: argparse.ArgumentParser) -> None:
    setup.add_store_to(parser)
    parser.set_defaults(run=lambda a: print_admin_link(a.data, a.redis))
