"""The TypeScript name of each struct: its class's, with what is needed to tell it apart.

Its game or file format goes in front (`CheckersRules`), and "Message", "Command" or "Question"
behind (`PlayCommand`). Namesakes also get their folder or module in front (`RoomYou`).
"""

from collections import defaultdict
from collections.abc import Iterable
from typing import get_args

from engine.games import GAMES
from tools.wire_types.catalogue import SUFFIXES


def typescript_names(classes: Iterable[type]) -> dict[type, str]:
    by_name = defaultdict(list)
    for cls in classes:
        by_name[_prefix(cls) + cls.__name__ + _suffix(cls)].append(cls)
    return {
        cls: _first_difference(cls, namesakes) + name
        for name, namesakes in by_name.items()
        for cls in namesakes
    }


def _prefix(cls: type) -> str:
    """Its game and its file format: `CheckersRules`, `CheckersPdnGame`, `RecordCalled`."""
    match cls.__module__.split("."):
        case ["engine", game, *_] if any(game == each.name for each in GAMES):
            return game.title()
        case ["server", "games", game, *folders, _]:
            return game.title() + _words(folders, cls)
        case ["server", "files", folder, *_]:
            return _words([folder], cls)
    return ""


def _suffix(cls: type) -> str:
    """Its role on the socket: `PatchMessage`, `PlayCommand`, `DeskQuestion`."""
    roles = (role for role, unions in SUFFIXES.items() for each in unions if cls in get_args(each))
    return next(roles, "")


def _first_difference(cls: type, namesakes: list[type]) -> str:
    """Where its module's path parts from theirs: `RoomYou`, `TournamentYou`."""
    paths = [each.__module__.split(".") for each in namesakes]
    for own, *all_of_them in zip(cls.__module__.split("."), *paths, strict=False):
        if len(set(all_of_them)) > 1:
            return _words([own], cls)
    return ""


def _words(modules: list[str], cls: type) -> str:
    """In the singular, and without those that the class's name has already."""
    words = (module.removesuffix("s").title().replace("_", "") for module in modules)
    return "".join(word for word in words if word not in cls.__name__)
