"""The organiser's settings for the whole server: one stream, which every node reads."""

from collections.abc import Sequence

from engine.refusal import Refusal
from engine.stream import Change, Context, Kind, Tick
from engine.structs import Struct, Tagged

SETTINGS_ID = "s-server"


class SetFriendlyGames(Tagged):
    open: bool


class FriendlyGamesSet(Tagged):
    open: bool


class ServerSettings(Struct):
    friendly_games: bool = True
    """Whether a game outside a cup may begin."""


class You(Struct):
    """The settings have no private part."""


def decide(
    settings: ServerSettings | None, command: SetFriendlyGames | Tick, context: Context
) -> list[FriendlyGamesSet]:
    if isinstance(command, Tick):
        return []
    if not context.actor.organiser:
        raise Refusal("forbidden", "only the organiser can do that")
    return [FriendlyGamesSet(command.open)]


def apply(settings: ServerSettings | None, event: FriendlyGamesSet) -> ServerSettings:
    return ServerSettings(event.open)


def changes(settings: ServerSettings, events: Sequence[FriendlyGamesSet]) -> list[Change]:
    return [((), settings)]


SERVER_SETTINGS = Kind[ServerSettings](
    events=FriendlyGamesSet,
    commands=SetFriendlyGames,
    decide=decide,
    apply=apply,
    letters=lambda *_: (),
    wake_at=lambda *_: None,
    view=lambda settings: settings,
    changes=changes,
    you=lambda *_: You(),
)
