"""Reads a PDN file: every game's summary, or one game in full."""

import re
import time
from collections import Counter, defaultdict

import msgspec
from msgspec.structs import asdict

from engine.checkers.game import Checkers, Rules, State
from engine.checkers.review import Review, review
from engine.checkers.variants import RuleSet
from engine.refusal import Refusal
from engine.seats import Seat
from server.games.checkers.pdn import tags
from server.games.checkers.pdn.model import (
    MOST_BYTES,
    MOST_SECONDS,
    PdnGame,
    PdnListing,
    PdnStep,
    PdnSummary,
    Unplayable,
)
from server.games.checkers.pdn.playthrough import Playthrough, problem
from server.games.checkers.pdn.scanner import ScannedGame, scan
from server.games.checkers.pdn.squares import is_numeric
from server.games.checkers.pdn.text import plain_text

_GAME = Checkers()
_SAMPLE = 30
_NUMERIC_FEN = re.compile("[WK,][0-9]")
_LIKELY: dict[bool, tuple[RuleSet, ...]] = {
    True: ("english", "russian", "brazilian", "international"),
    False: ("russian", "brazilian", "english", "international"),
}
"""The rule sets, likeliest first, by whether the squares are written as numbers."""
_WINNERS: dict[str, Seat] = {"1-0": 0, "0-1": 1}


def list_games(
    data: bytes, moves: RuleSet | None = None, encoding: str | None = None
) -> PdnListing:
    file = _File(data, moves, encoding)
    games = [file.summary(number)[0] for number in range(1, len(file.games) + 1)]
    return PdnListing(games, file.encoding)


def open_game(
    data: bytes, number: int, moves: RuleSet | None = None, encoding: str | None = None
) -> PdnGame:
    file = _File(data, moves, encoding)
    if not 1 <= number <= len(file.games):
        raise Refusal("not_found", f"the file's games are numbered 1 to {len(file.games)}")
    summary, played = file.summary(number)
    states, history = [State(summary.rules, played.start, None)], []
    for move in played.moves:
        history.append(PdnStep(_GAME.turn(states[-1]), _GAME.shown(_GAME.play(states[-1], move))))
        states.append(_GAME.apply(states[-1], history[-1].play, 0))
    winner = _WINNERS.get(summary.result)
    verdict = Review(None)
    if summary.result != "1/2-1/2" and not summary.problem:
        verdict = review(states, [step.play for step in history])
        if verdict.blunder and verdict.blunder.seat == winner:  # the side ahead lost on time
            verdict = Review(None)
    names = (summary.white, summary.black)
    return PdnGame(
        **asdict(summary),
        seats=names if summary.white_starts else names[::-1],
        winner=winner,
        history=history,
        positions=[_GAME.view(state) for state in states],
        review=verdict,
        encoding=file.encoding,
    )


def as_json(data: bytes, number: int | None, moves: RuleSet | None, encoding: str | None) -> bytes:
    """The route's answer, encoded in the worker: unpickling it would stall the event loop."""
    if number is None:
        return msgspec.json.encode(list_games(data, moves, encoding))
    return msgspec.json.encode(open_game(data, number, moves, encoding))


class _File:
    def __init__(self, data: bytes, moves: RuleSet | None, encoding: str | None) -> None:
        if len(data) > MOST_BYTES:
            raise Refusal("too_large", f"the file has more than {MOST_BYTES // 2**20} MB")
        self._deadline = time.process_time() + MOST_SECONDS
        text, self.encoding = plain_text(data, encoding)
        self.games = list(scan(text))
        if not self.games:
            raise Refusal("bad_file", "the file holds no PDN game: it has no tags and no moves")
        self._rule_sets = [_rule_set(game, moves) for game in self.games]
        self._refuse_other_boards()
        self._guesses = self._guess_rule_sets()

    def summary(self, number: int) -> tuple[PdnSummary, Playthrough]:
        game, rule_set = self.games[number - 1], self._rule_sets[number - 1]
        if isinstance(rule_set, Unplayable):
            played = Playthrough(ScannedGame(), Rules(clock=None))
            played.problem = problem(rule_set, 0, "")
        else:
            played = self._play(game, rule_set or self._guesses[_has_numeric_moves(game)])
        names = (tags.text(game, name) for name in ("white", "black", "event", "date"))
        white, black, event, date = names
        result, rules = tags.result(game), played.rules
        plies, white_starts = played.plies, rules.variant.white_starts
        summary = PdnSummary(
            number, white, black, event, date, result, rules, plies, played.problem, white_starts
        )
        return summary, played

    def _play(self, game: ScannedGame, moves: RuleSet) -> Playthrough:
        if time.process_time() > self._deadline:
            raise Refusal("bad_file", f"the file takes more than {MOST_SECONDS} s to read")
        return Playthrough(game, tags.rules(game, moves))

    def _refuse_other_boards(self) -> None:
        """Refuses a file whose games are all on other boards, not counting empty games."""
        others = [rule_set for rule_set in self._rule_sets if isinstance(rule_set, Unplayable)]
        if others and not any(
            not isinstance(rule_set, Unplayable) and (game.items or "fen" in game.tags)
            for game, rule_set in zip(self.games, self._rule_sets, strict=True)
        ):
            ours = "Plansza reads Russian, Brazilian, English and international draughts"
            raise Refusal("bad_file", f"{others[0].why}; {ours}")

    def _guess_rule_sets(self) -> dict[bool | None, RuleSet]:
        """Makes one guess for all the games in a notation. Judged alone, a game with a slip might
        pass for a legal game under other rules."""
        groups: dict[bool | None, list[ScannedGame]] = defaultdict(list)
        for game, rule_set in zip(self.games, self._rule_sets, strict=True):
            if rule_set is None:
                groups[_has_numeric_moves(game)].append(game)
        moveless = groups.pop(None, [])
        # An ending in Black's half of 10×10 names no square that 8×8 lacks.
        first: list[RuleSet] = ["international"] if "international" in self._rule_sets else []
        guesses: dict[bool | None, RuleSet] = {
            numeric: max(
                dict.fromkeys([*first, *_LIKELY[bool(numeric)]]),
                key=lambda moves: self._legal_games_and_plies(games, moves),
            )
            for numeric, games in groups.items()
        }
        counts = Counter({guesses[numeric]: len(games) for numeric, games in groups.items()})
        counts.update(rule_set for rule_set in self._rule_sets if isinstance(rule_set, str))
        in_numbers = any(_NUMERIC_FEN.search(game.tags.get("fen", "")) for game in moveless)
        guesses[None] = counts.most_common(1)[0][0] if counts else _LIKELY[in_numbers][0]
        return guesses

    def _legal_games_and_plies(self, games: list[ScannedGame], moves: RuleSet) -> tuple[int, int]:
        tried = [self._play(game, moves) for game in games[:_SAMPLE]]
        return sum(not each.problem for each in tried), sum(each.plies for each in tried)


def _rule_set(game: ScannedGame, chosen: RuleSet | None) -> RuleSet | Unplayable | None:
    """Its rule set, or why it has none of ours, or None if that must be guessed."""
    try:
        declared = tags.declared(game)
    except Unplayable as fault:
        return fault.with_traceback(None)
    if declared and chosen in (None, declared):
        return declared
    if chosen != "international" and (sign := tags.sign_of_large_board(game)):
        why = f"this is 10×10 international draughts, not {chosen}"
        return Unplayable("other_board", why, sign) if chosen else "international"
    return chosen


def _has_numeric_moves(game: ScannedGame) -> bool | None:
    """Whether its moves are numeric; None if it has none."""
    return next((is_numeric(item.text) for item in game.items if item.kind == "move"), None)
