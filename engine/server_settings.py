"""The organiser's settings for the whole server: one stream, which every node reads."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from engine.refusal import Refusal
from engine.stream import Change, Context, Kind, Tick
from engine.structs import Struct, Tagged, Text

SETTINGS_ID = "s-server"

_OCTET = r"(25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9]?[0-9])"
_NAME = r"([a-z0-9_-]+\.)*[0-9]*[a-z_-][a-z0-9_-]*\.?"
"""Its last part is no number, or browsers would read it as a faulty IPv4 address."""
_HOST = rf"({_OCTET}\.){{3}}{_OCTET}|{_NAME}|\[[0-9a-f:]+\]"
_ORIGIN = re.compile(rf"https?://({_HOST})(:(?P<port>[0-9]{{1,5}}))?")


class SetFriendlyGames(Tagged):
    open: bool


class SetPublicAddress(Tagged):
    address: Text | None


class RememberSample(Tagged):
    """From the server, which is about to make this tournament and to play it."""

    tournament: str


SettingsCommand = SetFriendlyGames | SetPublicAddress


class FriendlyGamesSet(Tagged):
    open: bool


class PublicAddressSet(Tagged):
    address: str | None


class SampleRemembered(Tagged):
    tournament: str


Event = FriendlyGamesSet | PublicAddressSet | SampleRemembered


class ServerSettings(Struct):
    friendly_games: bool = True
    """Whether a game outside a cup may begin."""
    public_address: str | None = None
    """Where people reach the server through a tunnel or a proxy."""
    sample: str | None = None
    """The latest sample tournament, which may have been deleted."""


class SettingsView(Struct):
    friendly_games: bool


class You(Struct):
    """The settings have no private part."""


def origin_of(address: str) -> str:
    """The address as a browser would write it in `Origin`."""
    origin = address.strip().lower().removesuffix("/")
    parts = _ORIGIN.fullmatch(origin)
    if not parts or not 0 < int(parts["port"] or 1) < 2**16:
        raise Refusal("malformed", "expected an address with no path: https://example.org")
    return origin.removesuffix(":443" if origin.startswith("https") else ":80")


def decide(
    settings: ServerSettings | None,
    command: SettingsCommand | RememberSample | Tick,
    context: Context,
) -> list[Event]:
    match command:
        case Tick():
            return []
        case RememberSample(tournament):
            return [SampleRemembered(tournament)]
        case _ if not context.actor.organiser:
            raise Refusal("forbidden", "only the organiser can do that")
        case SetFriendlyGames(is_open):
            return [FriendlyGamesSet(is_open)]
        case SetPublicAddress(address):
            return [PublicAddressSet(None if address is None else origin_of(address))]


def apply(settings: ServerSettings | None, event: Event) -> ServerSettings:
    settings = settings or ServerSettings()
    match event:
        case FriendlyGamesSet(is_open):
            return replace(settings, friendly_games=is_open)
        case PublicAddressSet(address):
            return replace(settings, public_address=address)
        case SampleRemembered(tournament):
            return replace(settings, sample=tournament)


def view(settings: ServerSettings) -> SettingsView:
    return SettingsView(settings.friendly_games)


def changes(settings: ServerSettings, events: Sequence[Event]) -> list[Change]:
    return [((), view(settings))]


SERVER_SETTINGS = Kind[ServerSettings](
    events=Event,
    commands=SettingsCommand,
    decide=decide,
    apply=apply,
    letters=lambda *_: (),
    wake_at=lambda *_: None,
    view=view,
    changes=changes,
    you=lambda *_: You(),
)
