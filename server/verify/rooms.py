"""Checks what a cup's log says of its games against the games' own records."""

from collections import Counter
from collections.abc import Iterable

from engine.ids import CupId, EntryId, MatchId
from engine.public_record import Note
from engine.tournament.matches.series import Series
from engine.tournament.state import Cup, Match, Tournament
from server.files.records.game import Fixture, GameRecord, Step, TakenBack, TimeAdded, Undone
from server.files.records.tournament import GameEnded
from server.verify.findings import Altered, Tally, require, require_same, shown
from server.verify.game import check_game, title


class GameChecks:
    """A game is checked when its cup calls it, so that findings come in the order of events."""

    def __init__(self, games: Iterable[GameRecord], tally: Tally, physics: bool) -> None:
        self._games: dict[str, GameRecord] = {}
        for game in games:
            require(game.id not in self._games, title(game), "it is in the file twice")
            self._games[game.id] = game
        self._uncalled = dict(self._games)
        self._unmoved: dict[str, GameRecord] = {}
        """The games that began on phones and claim a shared device, until a ruling moves them."""
        self._rulings: Counter[tuple[object, ...]] = Counter()
        self._tally = tally
        self._physics = physics

    def note_ruling(self, note: Note) -> None:
        """Counts a judge's ruling in a room, to account for a step in that game's log."""
        given = (note.entries, (note.seconds or 0) * 1000) if note.kind == "add_time" else ()
        self._rulings[note.cup, note.match, note.kind, *given] += 1

    def note_move(self, room: str) -> None:
        self._unmoved.pop(room, None)

    def check_call(self, tournament: Tournament, cup_id: CupId, match_id: MatchId) -> None:
        cup = tournament.cups[cup_id]
        match = cup.matches[match_id]
        room = tournament.room(cup_id, match_id, match.attempt)
        game = self._uncalled.pop(room, None) if match.in_room else None
        if game is None:
            return
        check_game(game, self._tally, self._physics)
        where, source = title(game), f"match {match_id} of cup {cup_id} gives"
        origin = Fixture(tournament.id, cup_id, match_id, match.attempt)
        require_same(where, "origin", game.origin, origin, source)
        entries = [player.entry for player in game.players]
        if set(entries) != set(cup.players(match)):
            require_same(where, "players' entry", entries, cup.players(match), source)
        require(not any(player.bot for player in game.players), where, "no bot plays in a cup")
        if game.rules != cup.game.relaxed(cup.setup.rules):
            require_same(where, "rules", game.rules, cup.setup.rules, source)
        if match.device:
            require_same(where, "shared_device", game.shared_device, True, source)
        elif game.shared_device:
            self._unmoved[room] = game
        series = Series.of(cup, match)
        require_same(where, "deciding", game.deciding, series.next_is_deciding, source)
        if game.first is not None and (first := series.next_first(online=True)) is not None:
            swapped = game.first_by == "turn" and game.seated(0).entry == first
            require(swapped, where, "after a tie the other player must move first")
        else:
            require(game.first_by != "turn", where, "a lot or age must choose the first mover")

    def check_start(
        self, where: str, tournament: Tournament, cup: Cup, match: Match, first: EntryId
    ) -> None:
        if match.table:
            if match.table.by_lot:
                require_same(where, "first", first, match.table.first, "the draw's seed gives")
                self._tally.first_moves += 1
            self._tally.notice(
                "Games at real tables leave no moves, so their results are taken as reported, as "
                "are the first movers that no lot chose."
            )
        elif game := self._games.get(tournament.room(cup.id, match.id, match.attempt)):
            mover = None if game.first is None else game.seated(0).entry
            require_same(where, "first", first, mover, f"in {title(game)} it is")

    def check_end(
        self, where: str, tournament: Tournament, cup: Cup, match: Match, ended: GameEnded
    ) -> None:
        if match.table:
            possible = [*cup.players(match), *([None] if cup.game.can_tie else [])]
            require(ended.winner in possible, where, "the winner is not in the match")
            require(ended.reason in ("reported", "fell"), where, "no game at a table ends so")
            return
        room = tournament.room(cup.id, match.id, match.attempt)
        game = self._games.get(room)
        if game is None or game.outcome is None:
            raise Altered(where, f"the file holds no finished game {room} with this result")
        seat, reason = game.outcome.winner, game.outcome.reason
        winner = None if seat is None else game.seated(seat).entry
        require_same(where, "", ended, GameEnded(match.id, winner, reason), f"{title(game)} gives")
        require(reason != "ruling", where, "the record has no ruling for this")
        for step in game.log:
            if isinstance(step, TakenBack):
                self._use_ruling(game, step, (cup.id, match.id, "take_back"))
            elif isinstance(step, TimeAdded):
                given = (game.seated(step.seat).entry,), step.ms
                self._use_ruling(game, step, (cup.id, match.id, "add_time", *given))
            elif isinstance(step, Undone):
                self._use_ruling(game, step, (cup.id, match.id, "undo"))

    def _use_ruling(self, game: GameRecord, step: Step, ruling: tuple[object, ...]) -> None:
        require(self._rulings[ruling], title(game), f"no ruling on the record gives {shown(step)}")
        self._rulings[ruling] -= 1

    def require_all_explained(self) -> None:
        for game in self._uncalled.values():
            raise Altered(title(game), "no cup of this tournament called it")
        for game in self._unmoved.values():
            raise Altered(title(game), "it was neither called nor moved to a shared device")
