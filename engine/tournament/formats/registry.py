"""The list of formats."""

from collections.abc import Mapping
from types import MappingProxyType

from engine.tournament.formats.interface import Format
from engine.tournament.formats.knockout.format import Knockout
from engine.tournament.formats.round_robin.format import RoundRobin
from engine.tournament.formats.swiss.format import Swiss
from engine.tournament.state import Cup, FormatName

_FORMATS: Mapping[FormatName, Format] = MappingProxyType(
    {
        "knockout": Knockout(),
        "swiss": Swiss(),
        "round_robin": RoundRobin(),
    }
)


def format_named(name: FormatName) -> Format:
    return _FORMATS[name]


def format_of(cup: Cup) -> Format:
    return _FORMATS[cup.setup.format]
