"""Reads a PDN file: every game's entry, or one game in full."""

import re
import time
from collections import Counter, defaultdict

import msgspec
from msgspec.structs import asdict

from engine.checkers.game import Checkers, Rules, State
from engine.checkers.moves import RuleSet
from engine.checkers.review import Review, review
from engine.refusal import Refusal
from engine.seats import Seat
from server.games.checkers.pdn import tags
from server.games.checkers.pdn.encoding import decode
from server.games.checkers.pdn.model import (
    MOST_BYTES,
    MOST_SECONDS,
    Entry,
    Opened,
    Step,
    Stop,
)
from server.games.checkers.pdn.replay import Replay, problem
from server.games.checkers.pdn.scanner import Written, scan
from server.games.checkers.pdn.squares import is_numeric

_GAME = Checkers()
_SAMPLE = 30
_NUMERIC_FEN = re.compile("[WK,][0-9]")
_LIKELY: dict[bool, tuple[RuleSet, ...]] = {
    True: ("english", "russian", "brazilian"),
    False: ("russian", "brazilian", "english"),
}
"""By whether the squares are numbers."""
_WINNERS: dict[str, Seat] = {"1-0": 0, "0-1": 1}


def list_games(data: bytes, moves: RuleSet | None = None) -> list[Entry]:
    file = _File(data, moves)
    return [file.entry(number)[0] for number in range(1, len(file.games) + 1)]


def open_game(data: bytes, number: int, moves: RuleSet | None = None) -> Opened:
    file = _File(data, moves)
    if not 1 <= number <= len(file.games):
        raise Refusal("not_found", f"the file's games are numbered 1 to {len(file.games)}")
    entry, replay = file.entry(number)
    states, history = [State(entry.rules, replay.start, None)], []
    for move in replay.moves:
        history.append(Step(_GAME.turn(states[-1]), _GAME.shown(_GAME.play(states[-1], move))))
        states.append(_GAME.apply(states[-1], history[-1].play, 0))
    winner = _WINNERS.get(entry.result)
    verdict = Review(None)
    if entry.result != "1/2-1/2" and not entry.problem:
        verdict = review(states, [step.play for step in history])
        if verdict.blunder and verdict.blunder.seat == winner:  # the side ahead lost on time
            verdict = Review(None)
    names = (entry.white, entry.black)
    return Opened(
        **asdict(entry),
        seats=names if entry.rules.variant.white_starts else names[::-1],
        winner=winner,
        history=history,
        positions=[_GAME.view(state) for state in states],
        review=verdict,
    )


def as_json(data: bytes, number: int | None, moves: RuleSet | None) -> bytes:
    """Encoded in the worker: the event loop would stall on unpickling thousands of entries."""
    answer = (
        {"games": list_games(data, moves)} if number is None else open_game(data, number, moves)
    )
    return msgspec.json.encode(answer)


class _File:
    def __init__(self, data: bytes, moves: RuleSet | None) -> None:
        if len(data) > MOST_BYTES:
            raise Refusal("too_large", f"the file has more than {MOST_BYTES // 2**20} MB")
        self._deadline = time.process_time() + MOST_SECONDS
        self.games = list(scan(decode(data)))
        if not self.games:
            raise Refusal("bad_file", "the file holds no PDN game: it has no tags and no moves")
        self._kinds = [_kind(game, moves) for game in self.games]
        self._refuse_other_boards()
        self._guesses = self._guess()

    def entry(self, number: int) -> tuple[Entry, Replay]:
        game, kind = self.games[number - 1], self._kinds[number - 1]
        if isinstance(kind, Stop):
            replay = Replay(Written(), Rules(clock=None))
            replay.problem = problem(kind, 0, "")
        else:
            replay = self._replay(game, kind or self._guesses[_notation(game)])
        names = (tags.text(game, name) for name in ("white", "black", "event", "date"))
        white, black, event, date = names
        result, rules = tags.result(game), replay.rules
        entry = Entry(
            number, white, black, event, date, result, rules, replay.plies, replay.problem
        )
        return entry, replay

    def _replay(self, game: Written, moves: RuleSet) -> Replay:
        if time.process_time() > self._deadline:
            raise Refusal("bad_file", f"the file takes more than {MOST_SECONDS} s to read")
        return Replay(game, tags.rules(game, moves))

    def _refuse_other_boards(self) -> None:
        """A game with neither moves nor a position says nothing against it."""
        others = [kind for kind in self._kinds if isinstance(kind, Stop)]
        if others and not any(
            not isinstance(kind, Stop) and (game.items or "fen" in game.tags)
            for game, kind in zip(self.games, self._kinds, strict=True)
        ):
            ours = "Plansza reads Russian, Brazilian and English draughts on 8×8"
            raise Refusal("bad_file", f"{others[0].why}; {ours}")

    def _guess(self) -> dict[bool | None, RuleSet]:
        """One guess for all the games in a notation: judged alone, a game with a slip might pass
        for another rule set's."""
        groups: dict[bool | None, list[Written]] = defaultdict(list)
        for game, kind in zip(self.games, self._kinds, strict=True):
            if kind is None:
                groups[_notation(game)].append(game)
        moveless = groups.pop(None, [])
        guesses: dict[bool | None, RuleSet] = {
            numeric: max(_LIKELY[bool(numeric)], key=lambda moves: self._fit(games, moves))
            for numeric, games in groups.items()
        }
        counts = Counter({guesses[numeric]: len(games) for numeric, games in groups.items()})
        counts.update(kind for kind in self._kinds if isinstance(kind, str))
        in_numbers = any(_NUMERIC_FEN.search(game.tags.get("fen", "")) for game in moveless)
        guesses[None] = counts.most_common(1)[0][0] if counts else _LIKELY[in_numbers][0]
        return guesses

    def _fit(self, games: list[Written], moves: RuleSet) -> tuple[int, int]:
        replays = [self._replay(game, moves) for game in games[:_SAMPLE]]
        return sum(not each.problem for each in replays), sum(each.plies for each in replays)


def _kind(game: Written, chosen: RuleSet | None) -> RuleSet | Stop | None:
    """Its rule set, or why it has none of ours, or None if that must be guessed."""
    try:
        declared = tags.declared(game)
    except Stop as stop:
        return stop.with_traceback(None)
    return chosen or declared


def _notation(game: Written) -> bool | None:
    """Whether its moves are numeric; None if it has none."""
    return next((is_numeric(item.text) for item in game.items if item.kind == "move"), None)
