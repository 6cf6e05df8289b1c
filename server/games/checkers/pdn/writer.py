"""Writes rooms as PDN 3.0."""

import re
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from itertools import pairwise

from engine.checkers.board import Route
from engine.checkers.game import Checkers, Huffed, PieceMoved, Play, Rules, State
from engine.checkers.moves import legal_moves
from engine.checkers.variants import VARIANTS
from engine.game import Outcome
from engine.room.state import Room
from engine.seats import SEATS
from server.games.checkers.pdn.in_cup import InCup
from server.games.checkers.pdn.squares import write_path
from server.games.checkers.pdn.tags import GAME_TYPES, printable

_GAME = Checkers()
_WIDTH = 80
_TERMINATIONS = {"time": "time forfeit", "absence": "abandoned", "ruling": "adjudication"}


def write_room(room: Room, wall: int, cup: InCup | None = None) -> str:
    """`wall` is when it was opened, in Unix milliseconds."""
    rules, origin = room.setup.rules, room.setup.origin
    assert isinstance(rules, Rules)
    white, black = (s.player for s in room.seats[:: 1 if rules.variant.white_starts else -1])
    tags = {
        "Event": origin.title if origin else "?",
        "Site": "Plansza",
        "Date": f"{datetime.fromtimestamp(wall / 1000, UTC):%Y.%m.%d}",
        "Round": str((cup and cup.round) or "?"),
        "White": white.name,
        "Black": black.name,
        "Result": _result(room.outcome, rules),
        "WhiteType": white.bot and "program",
        "BlackType": black.bot and "program",
        "Termination": room.outcome and _TERMINATIONS.get(room.outcome.reason, "normal"),
        "Reason": room.outcome and room.outcome.reason,
    }
    if cup:
        tags |= _ruling_tags(room, rules, cup)
    plays = [played.play for played in room.history if isinstance(played.play, Play)]
    return write_game({name: value for name, value in tags.items() if value}, rules, plays)


def write_game(tags: dict[str, str], rules: Rules, plays: Sequence[Play]) -> str:
    tags = tags | {"GameType": GAME_TYPES[rules.moves]}
    if rules.clock:
        tags["TimeControl"] = f"{rules.clock.seconds}+{rules.clock.increment}"
    if rules.capture != "forced":
        tags["Capture"] = rules.capture
    if rules.crowning != "at-once":
        tags["Crowning"] = rules.crowning
    lines = [f'[{name} "{_escaped(value)}"]' for name, value in tags.items()] + ["", ""]
    for word in (*_words(rules, plays), "*"):
        if lines[-1] and len(lines[-1]) + len(word) >= _WIDTH:
            lines.append("")
        lines[-1] = f"{lines[-1]} {word}".lstrip()
    return "\n".join(lines) + "\n\n"


def _ruling_tags(room: Room, rules: Rules, cup: InCup) -> dict[str, str | None]:
    """`Result` is the one that counts in the cup, and `PlayedResult` the one that it replaced."""
    seats = {seated.player.entry: seat for seat, seated in zip(SEATS, room.seats, strict=True)}
    played = room.outcome
    if cup.voided:
        ruling, counted = "voided", None
    elif cup.awarded_to is not None and not (played and played.winner == seats[cup.awarded_to]):
        ruling, counted = "corrected", Outcome(seats[cup.awarded_to], "ruling")
    else:
        return {}
    return {
        "Result": _result(counted, rules),
        "Termination": _TERMINATIONS["ruling"],
        "Reason": "ruling",
        "Ruling": ruling,
        "PlayedResult": _result(played, rules) if played else None,
    }


def _result(outcome: Outcome | None, rules: Rules) -> str:
    if outcome is None:
        return "*"
    if rules.moves == "international":
        return {0: "2-0", 1: "0-2", None: "1-1"}[outcome.winner]
    return {0: "1-0", 1: "0-1", None: "1/2-1/2"}[outcome.winner]


def _escaped(value: str) -> str:
    return re.sub(r'["\\]', r"\\\g<0>", printable(value))


def _words(rules: Rules, plays: Sequence[Play]) -> Iterator[str]:
    """The moves as text. One that the game type forbids goes in a comment, then its position."""
    states = _GAME.states(rules, plays)
    ply, interrupted = 0, False
    for step, play in enumerate(plays):
        if isinstance(play, Huffed):
            continue
        move, second = _standard_notation(states[step], play), ply % 2
        if move is None:
            following = plays[step + 1] if step + 1 < len(plays) else None
            picked = (following.square,) if isinstance(following, Huffed) else ()
            huffed = play.offenders if len(play.offenders) == 1 else picked
            commands = [f"[%move {play.move.replace(':', 'x')}]", *(f"[%huff {s}]" for s in huffed)]
            yield "{" + " ".join(commands) + "}"
            reached = states[step + 1 + len(picked)].position
            yield f'/FEN "{rules.notation.write_fen(reached)}"/'
        elif second and not interrupted:
            yield move
        else:
            yield f"{ply // 2 + 1}{'...' if second else '.'} {move}"
        ply, interrupted = ply + 1, move is None


def _standard_notation(state: State, play: PieceMoved) -> str | None:
    """The move by its ends, or in long form if they are ambiguous. None if it is not standard."""
    rules, notation = state.rules, state.rules.notation
    path = notation.read_path(play.move)
    routes = legal_moves(state.position, VARIANTS[rules.moves])
    route = Route(path, notation.read_squares(play.taken), play.king)
    if play.offenders or route not in routes:
        return None
    if rules.crowning == "at-end":
        routes += legal_moves(state.position, rules.variant)
    geometry, ends = rules.variant.geometry, (path[0], path[-1])
    rivals = {_long_form(r, geometry.size) for r in routes if (r.path[0], r.path[-1]) == ends}
    written = ends if len(rivals) == 1 else _long_form(route, geometry.size)
    numeric = rules.moves in ("english", "international")
    return write_path(written, bool(play.taken), numeric, geometry)


def _long_form(route: Route, size: int) -> tuple[int, ...]:
    """PDN 3.0's squares of a capture: where it turns, or else just behind each captured piece."""
    path = route.path
    steps = [(end - start) // abs(end // size - start // size) for start, end in pairwise(path)]
    between = []
    for (start, end), (step, next_step) in zip(pairwise(path), pairwise(steps), strict=False):
        victim = next(square for square in range(start, end, step) if route.taken >> square & 1)
        between.append(victim + step if step == next_step else end)
    return (path[0], *between, path[-1])
