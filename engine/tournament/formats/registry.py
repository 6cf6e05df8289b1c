"""The list of formats."""

from collections.abc import Mapping
from types import MappingProxyType

from engine.tournament.formats.interface import Format
from engine.tournament.formats.knockout.format import Knockout
from engine.tournament.state import Cup, FormatName

_FORMATS: Mapping[FormatName, Format] = MappingProxyType({"knockout": Knockout()})


def format_of(cup: Cup) -> Format:
    return _FORMATS[cup.setup.format]
