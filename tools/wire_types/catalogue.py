"""What wire.ts holds: the roots of the protocol, from which every other struct is reached.

An entry is a Python type, the name of another entry, a list of alternatives, or a dict of fields.
Lists exist because msgspec has no unions of untagged structs.
"""

from typing import Any, Literal, get_args, get_type_hints

from engine import games, matchmaking
from engine.game import Game
from engine.kinds import kind_of
from engine.public_record import NoteKind, Reason
from engine.refusal import Code, MoveCode
from engine.room import view as room
from engine.seats import Seat
from engine.stream import Change
from engine.tournament import questions
from engine.tournament.formats.fit import Advice
from engine.tournament.rulings import corrections, reseed, undo
from engine.tournament.state import Venue
from engine.tournament.views import category_preview, desk, plan, standings, you
from engine.tournament.views import view as tournament
from server.files.records.record_file import RecordFile, Start
from server.games.extras import extras_of
from server.protocol import backups, client_messages, http_answers, lists, server_messages
from server.web.routes.roster.plan import RosterChoices
from server.web.routes.roster.preview import RosterPreview
from server.web.routes.roster.review import RosterReview

Entry = Any


def _game(game: Game[Any, Any, Any, Any]) -> dict[str, Entry]:
    """A game's types, from the annotations of its `Game` and its `Extras`."""
    review = extras_of(game.name).review
    play = get_type_hints(game.apply)["play"]
    if type(game).shown is not Game.shown:
        play = get_type_hints(game.shown)["return"]
    codes = [
        code.value
        for own in MoveCode.__subclasses__()
        if game.name in own.__module__.split(".")
        for code in own
    ]
    return {
        "rules": get_type_hints(game.start)["rules"],
        "move": get_type_hints(game.decide)["move"],
        "position": get_type_hints(game.view)["return"],
        "play": play,
        "refusal": [Literal[code] for code in codes],
        "review": _not_none(get_type_hints(review)["return"]) if review else [],
    }


def _not_none(annotation: Any) -> list[Entry]:
    return [each for each in get_args(annotation) or [annotation] if each is not type(None)]


_GAMES = {game.name: _game(game) for game in games.GAMES}
_STREAMS = {
    "room": {"view": room.RoomView, "you": room.You},
    "tournament": {"view": tournament.TournamentView, "you": you.You},
    "queue": {"view": matchmaking.QueueView, "you": matchmaking.You},
    "lobby": {"view": lists.LobbyView, "you": lists.ListYou},
    "console": {"view": lists.ConsoleView, "you": lists.ListYou},
}
_ANSWERS = {
    questions.PreviewReseed: reseed.ReseedPreview,
    questions.PreviewCorrection: corrections.CorrectionPreview,
    questions.PreviewSwap: reseed.SwapPreview,
    questions.PreviewDraw: plan.CupPlan,
    questions.ExplainScore: standings.ScoreSums,
    questions.PreviewCall: desk.CallPreview,
    questions.PreviewUndo: undo.UndoPreview,
    questions.PreviewUndoResult: undo.UndoPreview,
    questions.PreviewReinstate: undo.UndoPreview,
    questions.FindPerson: desk.Found,
    questions.PreviewCategories: category_preview.CategoriesPreview,
    questions.Desk: desk.Desk,
}
_ROUTES: dict[str, Entry] = {
    "GET /healthz": http_answers.Health,
    "GET /readyz": http_answers.Health,
    "GET /api/network": http_answers.Network,
    "GET /api/server": http_answers.ServerState,
    "POST /api/server/stop": http_answers.Health,
    "POST /api/sample": http_answers.TournamentId,
    "GET /api/streams/{id}": "StreamView",
    "GET /api/codes/{code}": http_answers.TournamentId,
    "GET /api/rooms/{id}/replay": http_answers.Replay,
    "GET /api/rooms/{id}/review": ["Review", None],
    "GET /api/rooms/{id}/record": RecordFile,
    "GET /api/rooms/{id}/start": Start,
    "GET /api/tournaments/{id}/record": RecordFile,
    "POST /api/tournaments/{id}/roster": RosterPreview,
    "POST /api/tournaments/{id}/roster?review": RosterReview,
    "GET /api/backups": backups.BackupList,
    "POST /api/backups": backups.Backup,
    "POST /api/backups/upload": backups.Backup,
    "GET /api/backups/{id}/preview": backups.RestorePreview,
    "POST /api/backups/{id}/restore": backups.BackupList,
    "POST /api/plan": plan.DayPlan,
    "POST /api/tournaments": http_answers.Imported,
    "GET /api/storage": http_answers.Storage,
    "POST /api/damaged/{id}/delete": http_answers.Storage,
    "POST /api/tournaments/{id}/again": http_answers.TournamentId,
    "POST /api/tournaments/{id}/logo": http_answers.TournamentId,
}

FROM_CLIENT: dict[str, Entry] = {
    "ClientMessage": client_messages.ClientMessage,
    "Command": ["RoomCommand", "TournamentCommand", "QueueCommand", kind_of("s-").commands],
    "RoomCommand": kind_of("r-").commands,
    "TournamentCommand": kind_of("t-").commands,
    "QueueCommand": kind_of("q-").commands,
    "StreamlessCommand": client_messages.StreamlessCommand,
    "Question": questions.Question,
    "RosterChoices": RosterChoices,
    "PlannedDay": plan.PlannedDay,
}

FROM_SERVER: dict[str, Entry] = {
    "ServerMessage": server_messages.ServerMessage,
    "Streams": _STREAMS,
    "StreamView": [each["view"] for each in _STREAMS.values()],
    "You": [each["you"] for each in _STREAMS.values()],
    "Change": Change,
    "Answers": {
        each.__struct_config__.tag: _ANSWERS[each] for each in get_args(questions.Question)
    },
    "Answer": list(_ANSWERS.values()),
    "RefusalCode": ["CommonRefusalCode", *(each["refusal"] for each in _GAMES.values())],
    "CommonRefusalCode": Code,
    "HttpAnswers": _ROUTES
    | {
        route: list(answers)
        for game in games.GAMES
        for route, answers in extras_of(game.name).http_answers.items()
    },
    "HttpRefusal": http_answers.HttpRefusal,
    "Games": _GAMES,
    "Rules": games.Rules,
    "Move": games.Move,
    "Position": [each["position"] for each in _GAMES.values()],
    "Play": [each["play"] for each in _GAMES.values()],
    "Review": [each["review"] for each in _GAMES.values()],
    "Advice": Advice,
    "Reason": Reason,
    "NoteKind": NoteKind,
    "Seat": Seat,
    "Venue": Venue,
}

SPELLED_OUT = {"Seat"}
"""Entries whose name stands in no field, as other things have the same shape: a pawn is 0 or 1."""

NARROWED: dict[tuple[type, str], str] = {
    (client_messages.Do, "command"): "Command",
    (server_messages.Answer, "answer"): "Answer",
    (server_messages.Refused, "code"): "RefusalCode",
    (server_messages.Refused, "advice"): "Advice",
    (server_messages.View, "view"): "StreamView",
    (server_messages.View, "you"): "You",
    (server_messages.Patch, "you"): "You",
    (http_answers.HttpRefusal, "code"): "RefusalCode",
    (http_answers.Replay, "positions"): "Position",
    (room.RoomView, "position"): "Position",
    (room.Shown, "play"): "Play",
}
"""Fields whose annotation is too wide, with the entry that they, or their items, really hold."""

SUFFIXES: dict[str, list[Any]] = {
    "Message": [client_messages.ClientMessage, server_messages.ServerMessage],
    "Command": [kind_of(prefix).commands for prefix in ("r-", "t-", "q-", "s-")],
    "Question": [questions.Question],
}
"""What the names of these unions' members end with."""
