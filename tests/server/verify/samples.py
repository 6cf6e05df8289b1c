"""Cups and games played by the engine, whose records the tests verify and alter."""

from collections import defaultdict
from contextlib import suppress
from functools import cache
from unittest.mock import patch

from engine.job import Task
from engine.refusal import Refusal
from engine.room.kind import ROOM
from server.codec import pack
from server.files.records.record_file import write_game, write_tournament
from server.files.transfer import write_transfer
from server.games.extras import choose, extras_of
from server.store.interface import Row
from server.verify.report import verify
from tests.engine.tournament.cups import CupRun, T
from tests.engine.world import World, plain

SEEDS = (3, 4, 5, 9, 10, 46, 55, 78, 89)
"""Between them, their cups have every kind of step and of lot."""


class Logged(World):
    def __init__(self, seed=0, audit=True):
        super().__init__(seed)
        self.logs = defaultdict(list)

    def _check_patch(self, stream, events):
        log = self.logs[stream]
        log += [Row(seq, None, pack(event)) for seq, event in enumerate(events, len(log) + 1)]

    def step(self, room, work=True):
        """One decision, by whoever is to make it."""
        state = self.state(room)
        if state.forced_at is not None:
            self.wait(1)
        elif not ROOM.job(state):
            position = plain(state.game.view(state.position))
            self.play(room, **extras_of(state.game.name).script.choose(position, self.random))
        while work and (job := ROOM.job(self.state(room))):
            is_task = isinstance(job.work, Task)
            result = job.work.function(*job.work.arguments) if is_task else choose(job.work)
            self.tell(room, job.done(result))
            self.deliver()

    def play_on(self, room, most=5_000):
        for _ in range(most):
            if self.state(room).phase == "playing":
                self.now += self.random.randrange(300)
                self.step(room)

    def start(self, room):
        for person in self.seated(room):
            if person != "bot":
                self.do(room, person, "ready", entropy=self.random.randbytes(8).hex())
        return self.seated(room)

    def game(self, room="r-1"):
        return write_game(room, self.logs[room])

    def record(self):
        return write_tournament(T, self.logs)

    def transfer(self):
        return write_transfer(T, self.logs, self.now)


def logged_cup(players, **options):
    with patch("tests.engine.tournament.cups.World", Logged):
        return CupRun(players, **options)


def _in_a_room(run, match):
    world, random, room = run.world, run.world.random, run.room(match.id)
    if world.state(room).phase == "waiting":
        world.start(room)
    world.play_on(room, random.randrange(5))
    match random.choice(["resign", "resign", "tie", "tie", "take_back", "add_time", "on"]):
        case "resign":
            run.win(match.id)
        case "tie":
            run.tie(match.id)
        case "take_back":
            world.do(room, "organiser", "take_back", decision=world.state(room).decision)
        case "add_time":
            world.do(room, "organiser", "add_time", seat=random.randrange(2), seconds=20)


def _ruling(run):
    world, random, cup = run.world, run.world.random, run.cup
    match = random.choice(run.matches())
    about = {"cup": 0, "match": match.id}
    someone = random.choice([*cup.players(match), None])
    entry = random.choice(sorted(cup.entrants))
    places = random.sample(sorted(cup.places), 2)
    random.choice(
        [
            lambda: run.judge("redraw", cup=0, round=match.round, phrase="żubr", note="sekret"),
            lambda: run.judge("swap", cup=0, places=places),
            lambda: run.judge("late_entry", cup=0, name="Spóźniony Gość"),
            lambda: run.judge("walkover", **about, winner=someone, reason="absent"),
            lambda: someone is None or run.judge("award", **about, winner=someone),
            lambda: run.judge("order_replay", **about, attempt=match.attempt),
            lambda: run.judge("set_venue", **about, venue=random.choice(["online", "table"])),
            lambda: run.judge("withdraw", cup=0, entry=entry, disqualify=random.random() < 0.5),
            lambda: run.correct(match.id, someone),
            lambda: run.judge("update_entry", entry=entry, marks={"more_time": True}),
            lambda: run.undo(random.choice(run.ask("desk")["undoable"][-3:] or [0])),
            lambda: run.undo(),
            lambda: run.judge("reinstate", cup=0, entry=entry),
            lambda: run.judge("undo_result", **about),
            lambda: world.wait(random.choice([31, 301])),
        ]
    )()


def _act(run):
    world, random = run.world, run.world.random
    live = run.matches("called") + run.matches("playing")
    for entry, record in sorted(run.state.entries.items()):
        if not record.person:
            run.player(entry, "claim_card", code=record.card)
    if random.random() < 0.25 or run.cup.status == "finished":
        _ruling(run)
    elif run.cup.status == "tied":
        run.judge("break_tie", cup=0, by=random.choice(["replay", "lot"]), phrase="łoś")
    elif run.cup.next_round is not None:
        run.judge("start_round", cup=0, round=run.cup.next_round)
    elif live and (match := random.choice(live)).table:
        players = run.pair(match.id)
        who = random.choice(["organiser", *(f"p{entry}" for entry in players)])
        run.report(who, match.id, random.choice([*players, None]))
    elif live and run.room(match.id) in world.logs:
        _in_a_room(run, match)


@cache
def unruly_cup(seed):
    """Every ruling at random, with letters that cross on the way."""
    game, rules = [
        ("checkers", {"capture": "huff"}),
        ("checkers", {"clock": None}),
        ("chinczyk", {}),
    ][seed % 3]
    run = logged_cup(2 + seed % 7, seed=seed, games=(game,), rules=rules, judged=seed % 2 == 0)
    world = run.world
    run.judge("draw", cup=0, phrase="bocian")
    with suppress(Refusal):
        run.judge("redraw", cup=0, round=run.cup.first_round, phrase="jeż")
    for _ in range(400):
        if run.cup.status == "finished" and world.random.random() < 0.3:
            break
        world.holds_mail = world.random.random() < 0.15
        with suppress(Refusal):
            _act(run)
        if not world.holds_mail:
            world.deliver()
    return world


@cache
def chinczyk_game():
    world = Logged(1)
    world.friendly({"game": "chinczyk"})
    world.play_on("r-1", 20)
    world.wait(95)
    world.play_on("r-1")
    return world.game()


@cache
def classic_game():
    """For four, with a bot, a resignation out of turn and rolls that the server made."""
    world = Logged(4)
    rules = {"game": "chinczyk", "classic": {"players": 4, "pawns": 2}}
    world.do("r-1", "a", "invite_friend", name="Ala", rules=rules)
    for person, name in (("b", "Bartek"), ("c", "Celina")):
        world.do("r-1", person, "sit", name=name)
    world.do("r-1", "a", "start_early", level="perfect")
    people = world.start("r-1")
    world.play_on("r-1", 30)
    world.wait(95)
    mover = people[world.state("r-1").turn]
    world.do("r-1", next(each for each in people if each not in (mover, "bot")), "resign")
    world.play_on("r-1")
    return world.game()


@cache
def checkers_game():
    world = Logged(2)
    world.friendly({"game": "checkers", "capture": "huff"})
    world.play_on("r-1")
    return world.game()


@cache
def jenga_game():
    world = Logged(3)
    first, _ = world.friendly({"game": "jenga"})
    world.step("r-1", work=False)
    world.tell("r-1", ROOM.job(world.state("r-1")).failed)
    while not world.state("r-1").position.turns:
        world.step("r-1")
    world.do("r-1", first, "resign")
    return world.game()


def held(data, **options):
    report = verify(data, **options)
    assert (report.verdict, report.where, report.what) == ("ok", None, None)
    return report.tally
