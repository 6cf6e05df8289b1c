"""What a game's tags say: its rules, its board, its result and its names."""

import re
import unicodedata

from engine.checkers.game import MOST_INCREMENT, MOST_SECONDS, Clock, Rules
from engine.checkers.variants import VARIANTS, RuleSet
from server.games.checkers.pdn.model import MOST_TAG_LENGTH, PdnResult, Unplayable
from server.games.checkers.pdn.scanner import ScannedGame
from server.games.checkers.pdn.squares import MOST_FEN_LENGTH, needs_large_board

GAME_TYPES: dict[RuleSet, str] = {
    "international": "20,W,10,10,N2,0",
    "english": "21,B,8,8,N1,0",
    "russian": "25,W,8,8,A0,0",
    "brazilian": "26,W,8,8,A0,0",
}
_RULE_SETS: dict[str, RuleSet] = {"american": "english", "checkers": "english"}
_RULE_SETS |= {key: moves for moves, full in GAME_TYPES.items() for key in (moves, full[:2])}

_OTHER_GAMES = {
    "0": "chess",
    "22": "Italian draughts",
    "23": "pool checkers",
    "24": "Spanish draughts",
    "27": "12×12 Canadian draughts",
    "28": "Portuguese draughts",
    "29": "Czech draughts",
    "30": "Turkish draughts",
    "31": "Thai draughts",
    "40": "10×10 Frisian draughts",
    "frisian": "10×10 Frisian draughts",
    "41": "10×8 Spantsiretti draughts",
}
_WORD = re.compile("[a-z]+|[0-9]+")
_SIZE = re.compile(r"[0-9]+,[wb],([0-9]{1,2}),([0-9]{1,2})")
_FIELD = re.compile(r":\s*(?:[WB]|[HF][0-9]+)", re.IGNORECASE)
"""The letter that opens a FEN field, which is removed so that "B9" is not taken for a square."""
_CHESS = re.compile("[a-h][34]|N[a-h]3")
_CLOCK = re.compile(r"([0-9]{1,6})(?:\+([0-9]{1,4}))?")
_POINTS = re.compile("1/2|½|0[.,]5|[0-9]+")


def text(game: ScannedGame, name: str) -> str:
    """A tag's value, safe to print. An unknown value, such as "????.??.??", is empty."""
    value = printable(game.tags.get(name, "")[: 10 * MOST_TAG_LENGTH])[:MOST_TAG_LENGTH]
    return value if value.strip("?.") else ""


def printable(value: str) -> str:
    value = " ".join(value.split())
    if value.isprintable():
        return value
    return "".join(c for c in value if c == "\u200d" or unicodedata.category(c)[0] != "C")


def declared(game: ScannedGame) -> RuleSet | None:
    """The rule set that the tags name, if any. Raises Unplayable for a game that is not ours."""
    for tag in ("gametype", "variant"):
        value = text(game, tag)
        plain = value.lower().replace(" ", "")
        word = _WORD.search(value.lower())
        key = word[0] if word else ""
        if key in _OTHER_GAMES:
            raise _other_game(_OTHER_GAMES[key], value)
        side = str(VARIANTS[_RULE_SETS.get(key, "russian")].geometry.size)
        if (size := _SIZE.match(plain)) and size.groups() != (side, side):
            raise _other_game(f"{size[1]}×{size[2]} draughts", value)
        if key in _RULE_SETS:
            return _RULE_SETS[key]
        if key.isdigit():
            raise _other_game(f"game type {key[:10]}", value)
    if game.items and _CHESS.fullmatch(game.items[0].text):
        raise _other_game("chess", game.items[0].text)
    return None


def sign_of_large_board(game: ScannedGame) -> str | None:
    """The FEN or first move of a game on 10×10. One strange square in mid-game is only a slip."""
    fen = game.tags.get("fen", "")[:MOST_FEN_LENGTH].strip("? ")
    moves = [item.text for item in game.items if item.kind == "move"]
    strange = [move for move in moves if needs_large_board(move)]
    opens_so = moves and (moves[0] in strange or (not fen and moves[0][:2] in ("31", "32")))
    if needs_large_board(_FIELD.sub(",", fen)) or opens_so or len(strange) > 1:
        return fen or moves[0]
    return None


def _other_game(name: str, shown: str) -> Unplayable:
    return Unplayable("other_board", f"this is {name}", shown)


def rules(game: ScannedGame, moves: RuleSet) -> Rules:
    russian = moves == "russian"
    return Rules(
        moves,
        "huff" if russian and text(game, "capture").lower() == "huff" else "forced",
        "at-end" if russian and text(game, "crowning").lower() == "at-end" else "at-once",
        _clock(text(game, "timecontrol")),
    )


def _clock(value: str) -> Clock | None:
    if found := _CLOCK.fullmatch(value):
        seconds, increment = int(found[1]), int(found[2] or 0)
        if 0 < seconds <= MOST_SECONDS and increment <= MOST_INCREMENT:
            return Clock(seconds, increment)
    return None


def result(game: ScannedGame) -> PdnResult:
    """The result in one spelling, on any scale of points. The first mover's points come first."""
    for written in (text(game, "result"), game.ending):
        points = [int(each) if each.isdecimal() else 0.5 for each in _POINTS.findall(written)]
        if points == [0.5]:
            return "1/2-1/2"
        if len(points) == 2:
            first, second = points
            if first == second:
                return "1/2-1/2" if first else "0-0"
            return "1-0" if first > second else "0-1"
    return "*"
