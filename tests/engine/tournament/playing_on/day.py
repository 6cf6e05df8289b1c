"""A simulated day of three knockouts. `python -m` on this module prints the figures of the docs.

Waits count until the last final ends. A game takes 50-150% of its usual time, and everybody who is
free asks within 30 s.
"""

from collections import Counter
from contextlib import suppress
from statistics import median

from engine.refusal import Refusal
from tests.engine.tournament.cups import CupRun, T

GAMES = ("checkers", "chinczyk", "jenga")
STEP_MS = 30_000


class Day:
    """A game takes 50-150% of its usual time. Every 30 s, whoever is free asks for another."""

    def __init__(self, seed, children=60, tables=4, **setup):
        self.run = CupRun(children, seed, audit=False, games=GAMES, ready_seconds=None, **setup)
        self.run.judge("configure", tables=dict.fromkeys(GAMES, tables))
        self.children = range(children)
        if setup.get("venue") == "table":
            self.run.judge("edit_entries", entries=list(self.children), no_phone=True)
        self._ends = {}

    def median_wait(self):
        """In minutes, from being out of every cup until the last final ends."""
        run, waited, out = self.run, Counter(), set()
        for cup in run.state.cups:
            run.judge("draw", cup=cup.id)
        while any(cup.status != "finished" for cup in run.state.cups):
            run.world.wait(STEP_MS / 1000)
            self._play()
            free = [n for n in self.children if not self._is_playing(n)]
            out.update(n for n in free if n not in out and not self._to_play(n))
            waited.update(dict.fromkeys(out.intersection(free), STEP_MS))
            self._ask(free)
        return median(waited[n] for n in out) / 60_000

    def _to_play(self, child):
        return self.run.world.you(T, f"p{child}")["own"]["to_play"]

    def _is_playing(self, child):
        return child in self.run.state.called_to or child in self.run.state.playing_on.game_of

    def _ask(self, free):
        waiting = {wish.entry for wish in self.run.state.playing_on.waiting}
        for child in free if self.run.cup.setup.playing_on else ():
            if child not in waiting:
                with suppress(Refusal):
                    self.run.player(child, "ask_to_play")

    def _is_over(self, key, cup):
        world = self.run.world
        lasts = cup.game.typical_minutes * 60_000 * world.random.uniform(0.5, 1.5)
        return self._ends.setdefault(key, world.now + lasts) <= world.now

    def _play(self):
        run = self.run
        for cup, match in sorted(set(run.state.called_to.values())):
            attempt = run.state.cups[cup].matches[match].attempt
            if self._is_over((cup, match, attempt), run.state.cups[cup]):
                run.win(match, cup=cup)
        for game in run.state.playing_on.games:
            if game.table is None and run.world.state(self._room(game)).phase == "waiting":
                run.world.start(self._room(game))
            if self._is_over(game.number, run.state.cups[game.cup]):
                run.judge("end_extra_game", number=game.number)

    def _room(self, game):
        return self.run.state.extra_room(game.number)


if __name__ == "__main__":
    for name, hall in (
        ("phones, and 4 towers", {}),
        ("no phones, 10 tables a game", {"venue": "table", "tables": 10}),
        ("no phones, 4 tables a game", {"venue": "table"}),
    ):
        for on in (False, True):
            waits = [Day(seed, playing_on=on, **hall).median_wait() for seed in range(5)]
            print(f"{name}, playing on {on}: {median(waits):.0f} min", waits)
