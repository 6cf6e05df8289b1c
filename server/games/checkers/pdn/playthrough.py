"""Plays a scanned game through the rules, as far as it is legal."""

from engine.checkers import board
from engine.checkers.board import Route
from engine.checkers.game import Checkers, Huff, Move, MovePiece, PieceMoved, Rules, State
from engine.checkers.geometry import Geometry
from engine.checkers.moves import legal_moves, pseudo_legal_moves
from engine.refusal import Refusal
from server.games.checkers.pdn import tags
from server.games.checkers.pdn.model import MOST_NESTING, MOST_PLIES, PdnProblem, Unplayable
from server.games.checkers.pdn.scanner import Item, ScannedGame
from server.games.checkers.pdn.squares import is_numeric, read_move, read_setup, write_path

_GAME = Checkers()
_MOST_QUOTED = 60


class Playthrough:
    def __init__(self, game: ScannedGame, rules: Rules) -> None:
        self.rules = rules
        self.plies = 0
        self.problem: PdnProblem | None = None
        self._variant = rules.variant
        self._geometry, self._notation = self._variant.geometry, self._variant.notation
        self.start = self._position = self._variant.opening()
        self._steps: list[Route | Huff] = []
        self._offenders: tuple[str, ...] = ()
        self._removed: tuple[str, ...] = ()
        """The single offender of the last move, which needs no choice."""
        self._first = next((item.text for item in game.items if item.kind == "move"), "")
        item = None
        try:
            if (fen := game.tags.get("fen", "")).strip("? "):
                self._set_up(fen)
            for item in game.items:
                self._follow(item)
        except Unplayable as fault:
            number = (item.number or self._number) if item else 0
            self.problem = problem(fault, number, item.text if item else "")

    @property
    def moves(self) -> list[Move]:
        return [
            step if isinstance(step, Huff) else MovePiece(self._notation.write_move(step))
            for step in self._steps
        ]

    @property
    def _number(self) -> int:
        second_starts = self.start.white_to_move != self._variant.white_starts
        return (self.plies + second_starts) // 2 + 1

    def _follow(self, item: Item) -> None:
        match item.kind:
            case "move" | "irregular":
                self._move(item.text, exact=item.kind == "irregular")
            case "huff":
                self._huff(item.text)
            case "setup":
                self._set_up(item.text)
            case "garbled":
                raise Unplayable("unreadable", "it cannot be read as a move")
            case "unclosed":
                what = "variation" if item.text == "(" else "comment"
                raise Unplayable("unreadable", f"this {what} is never closed")
            case "too_long":
                raise Unplayable("too_long", f"a game has at most {MOST_PLIES:,} plies")
            case "too_deep":
                raise Unplayable("too_long", f"variations nest at most {MOST_NESTING} deep")

    def _set_up(self, fen: str) -> None:
        position = read_setup(fen, self._position.white_to_move, self._variant)
        if self._steps:
            if position != self._position:
                raise Unplayable("bad_setup", "the moves so far do not lead to this position")
            return
        if self._first and not board.sides(position)[0] & self._first_starts:
            # The FEN may leave the side to move open.
            position = read_setup(fen, not position.white_to_move, self._variant)
        self.start = self._position = position

    @property
    def _first_starts(self) -> int:
        try:
            return read_move(self._first, self._geometry)[0]
        except Unplayable:  # reported when its turn comes
            return 0

    def _move(self, text: str, exact: bool) -> None:
        if self._offenders:
            raise Unplayable(
                "illegal_move", "a piece that missed its capture must be removed first"
            )
        legal = legal_moves(self._position, self._variant)
        huffing = self.rules.capture == "huff"
        route = None if exact and huffing else _choose(legal, text, self._geometry)
        if route is None and huffing:
            route = _choose(pseudo_legal_moves(self._position, self._variant), text, self._geometry)
        if route is None:
            raise Unplayable("illegal_move", self._why_illegal(*read_move(text, self._geometry)))
        self._removed = ()
        if huffing and route not in legal:
            self._play_with_penalty(MovePiece(self._notation.write_move(route)))
        else:
            self._position = board.after(self._position, route)
        self._steps.append(route)
        self.plies += 1

    def _huff(self, text: str) -> None:
        square = self._notation.write_squares(read_move(text, self._geometry)[0])[0]
        if square in self._offenders:
            self._play_with_penalty(Huff(square))
            self._steps.append(Huff(square))
        elif square not in self._removed:
            raise Unplayable("illegal_move", "that piece has not missed a capture")

    @property
    def _state(self) -> State:
        return State(self.rules, self._position, None, self._offenders)

    def _play_with_penalty(self, move: Move) -> None:
        """Plays a missed capture or a huff by the full rules. Other moves skip them, for speed."""
        play = _GAME.play(self._state, move)
        state = _GAME.apply(self._state, play, 0)
        self._position, self._offenders = state.position, state.offenders
        if isinstance(play, PieceMoved) and not state.offenders:
            self._removed = play.offenders

    def _why_illegal(self, starts: int, landings: tuple[int, ...]) -> str:
        own, _, _, white = board.sides(self._position)
        if not own & starts:
            return f"{'White' if white else 'Black'} is to move, and has no piece there"
        for route in _matching(pseudo_legal_moves(self._position, self._variant), starts, landings):
            try:
                _GAME.play(self._state, MovePiece(self._notation.write_move(route)))
            except Refusal as refusal:
                return refusal.detail
        return "no piece can move that way"


def problem(fault: Unplayable, number: int, text: str) -> PdnProblem:
    text = tags.printable((fault.text or text)[:_MOST_QUOTED])
    why = tags.printable(fault.why)
    if number:
        return PdnProblem(number, text, fault.cause, f"Move {number}{text and ', '}{text}: {why}.")
    where = "The starting position: " if fault.cause == "bad_setup" else "It cannot be opened: "
    return PdnProblem(0, text, fault.cause, f"{where}{why}.")


def _matching(routes: list[Route], starts: int, landings: tuple[int, ...]) -> list[Route]:
    """The routes that fit a move written by its whole path, its ends, or some squares between."""
    if not landings:
        return []
    end = landings[-1]
    found = [route for route in routes if route.path[-1] == end and starts >> route.path[0] & 1]
    if len(landings) == 1:
        return found
    whole = [route for route in found if route.path[1:] == landings]
    return whole or [route for route in found if _passes(route, landings[:-1])]


def _passes(route: Route, between: tuple[int, ...]) -> bool:
    """Whether the route lands on these squares, or takes them, as some programs write it."""
    ahead = iter(route.path[1:-1])
    return all(square in ahead for square in between) or all(
        route.taken >> square & 1 for square in between
    )


def _choose(routes: list[Route], text: str, geometry: Geometry) -> Route | None:
    starts, landings = read_move(text, geometry)
    found = _matching(routes, starts, landings)
    if len(found) > 1 and len({(r.path[0], r.taken, r.king) for r in found}) > 1:
        # Two ends that are themselves a whole move mean that move.
        found = [r for r in found if r.path[1:] == landings] or found
        if len(found) > 1:
            first, second = (
                write_path(r.path, r.taken > 0, is_numeric(text), geometry) for r in found[:2]
            )
            raise Unplayable("ambiguous_move", f"it could be {first} or {second}")
    return found[0] if found else None
