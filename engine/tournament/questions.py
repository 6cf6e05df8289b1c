"""What can be asked about a tournament. An answer changes nothing."""

from engine.ids import CupId, EntryId, MatchId, PlaceId
from engine.structs import Number, Tagged, Text
from engine.tournament.commands import Categories


class PreviewReseed(Tagged):
    cup: CupId
    round: Number


class PreviewSwap(Tagged):
    cup: CupId
    places: tuple[PlaceId, PlaceId]


class PreviewDraw(Tagged):
    cup: CupId


class ExplainScore(Tagged):
    cup: CupId
    entry: EntryId


class PreviewCorrection(Tagged):
    cup: CupId
    match: MatchId


class PreviewCall(Tagged):
    cup: CupId
    match: MatchId


class PreviewUndo(Tagged):
    line: Number


class PreviewUndoResult(Tagged):
    cup: CupId
    match: MatchId


class PreviewReinstate(Tagged):
    cup: CupId
    entry: EntryId


class FindPerson(Tagged):
    name: Text


class PreviewCategories(Tagged):
    categories: Categories
    game: Text | None = None
    """Whose entrants are counted. None counts those of every game."""


class Desk(Tagged):
    """Asks for everything that only the judges see."""


UndoQuestion = PreviewUndo | PreviewUndoResult | PreviewReinstate
Question = (
    PreviewReseed
    | PreviewSwap
    | PreviewDraw
    | ExplainScore
    | PreviewCorrection
    | PreviewCall
    | UndoQuestion
    | FindPerson
    | PreviewCategories
    | Desk
)
