"""Swiss cups and round robins under every ruling at once: they end, and they verify."""

import json
from contextlib import suppress
from functools import cache
from unittest.mock import patch

import pytest

from engine.refusal import Refusal
from engine.tournament.formats.swiss import pairing
from server.verify.report import verify
from tests.engine.tournament.cups import is_put_back
from tests.engine.tournament.formats.league.leagues import LeagueRun
from tests.engine.tournament.rulings.test_random_rulings import (
    assert_no_match_was_overlooked,
    random_ruling,
)
from tests.engine.world import World
from tests.server.verify.samples import Logged, held


class Audited(Logged):
    def _check_patch(self, stream, events):
        super()._check_patch(stream, events)
        World._check_patch(self, stream, events)


def logged(players, **options):
    with patch("tests.engine.tournament.cups.World", Audited):
        return LeagueRun.drawn(players, **options)


def league_ruling(run):
    random, cup = run.world.random, run.cup
    entry, round_ = random.choice(sorted(cup.entrants)), cup.last_round + random.randrange(2)
    match, live = random.choice(run.matches()), [m for m in run.matches() if m.live]
    places = random.sample(sorted(cup.places)[-5:], 2)

    def award():
        match = random.choice(live or run.matches())
        run.judge("award", cup=0, match=match.id, winner=run.by_chance(run.pair(match.id)))

    random.choice(
        [
            lambda: run.judge("sit_out", cup=0, entry=entry, round=round_, out=entry % 3 > 0),
            lambda: run.judge("set_rounds", cup=0, rounds=round_),
            lambda: run.judge("pair_round", cup=0, round=round_, rematches=random.random() < 0.5),
            lambda: run.judge("swap", cup=0, places=places),
            lambda: run.judge("break_tie", cup=0, by=random.choice(["replay", "lot"])),
            lambda: run.correct(match.id, None, tie=True),
            lambda: run.undo(random.choice(run.ask("desk")["undoable"][-3:] or [0])),
            run.start_round,
            *[award] * 4,
        ]
    )()


def unruly(seed):
    format, venue = ("swiss", "swiss", "round_robin")[seed % 3], ("table", "online")[seed % 4 == 1]
    run = logged(2 + seed % 7, seed=seed, format=format, venue=venue, judged=seed % 5 < 3)
    world = run.world
    for _ in range(100):
        world.holds_mail = True  # rulings race with the rooms' news, and with the pairing
        with suppress(Refusal):
            world.random.choice([league_ruling, random_ruling])(run)
        world.deliver(world.random.choice([0, 1, None, None]))
        assert_no_match_was_overlooked(run)
        for score in run.cup_view["scores"] if format == "swiss" else ():
            rounds = [line["round"] for line in score["card"]]
            assert rounds == sorted(set(rounds))
    world.holds_mail = False
    world.deliver()
    for entry in range(len(run.state.entries)):
        run.judge("update_entry", entry=entry, marks={})
    run.judge("set_break", cup=0, on_break=False)
    run.judge("set_pace", cup=0, waits_for_judge=False)
    while run.cup.status != "finished":
        if live := [match.id for match in run.matches() if match.live]:
            run.judge("award", cup=0, match=live[0], winner=min(run.pair(live[0])))
        elif run.cup.no_pairing:
            run.judge("set_rounds", cup=0, rounds=run.cup.last_round)
        else:
            run.judge("break_tie", cup=0, by="lot")
    return world


def test_leagues_with_every_kind_of_ruling_end_and_verify():
    seen = set()
    for seed in (*range(6), 10, 12, 15, 16, 21, 85, 254, 267):
        world = unruly(seed)
        record = world.record()
        assert held(record).podiums == held(world.transfer()).podiums == 1
        for step in json.loads(record)["tournament"]["cups"][0]["log"]:
            seen |= {step["type"], step.get("note", {}).get("kind")}
    assert seen >= {
        *("round_paired", "round_dropped", "paired_again", "rematch_allowed", "pairing_stopped"),
        *("rounds_set", "sit_out", "joined_late", "entered_late", "swap", "rewound"),
        *("play_off", "podium_lot", "result_restored"),
    }


@cache
def swiss_record():
    run = logged(9, rounds=3)
    run.play_out(run.by_chance)
    return run.world.record()


def _pairing(cup):
    return next(step for step in cup["log"] if step["type"] == "round_paired")


def _exchange_opponents(cup):
    first, *_, last = _pairing(cup)["pairs"]
    first[1], last[1] = last[1], first[1]


@pytest.mark.parametrize(
    ("alter", "where", "what"),
    [
        (_exchange_opponents, "round_paired", "the results so far give"),
        (lambda cup: _pairing(cup)["pairs"][0].reverse(), "round_paired", "pairs[0]"),
        (lambda cup: _pairing(cup).update(bye=None), "round_paired", "bye"),
        (lambda cup: cup["standings"][5].update(points=9), "cup 0", "standings[5].points"),
        (lambda cup: cup["standings"][8].update(rank=4), "cup 0", "standings[8].rank"),
        (lambda cup: cup.pop("standings"), "cup 0", "standings"),
        (lambda cup: cup["log"][-1]["podium"].reverse(), "cup_ended", "podium[0]"),
        (lambda cup: cup["log"][0].update(rounds=2), "round_paired", "no round is to be paired"),
    ],
)
def test_an_altered_pairing_or_standing_is_found(alter, where, what):
    record = json.loads(swiss_record())
    alter(record["tournament"]["cups"][0])
    found = verify(json.dumps(record).encode())
    assert where in found.where
    assert what in found.what


def test_an_undoing_cannot_put_back_a_number_of_rounds_that_the_cup_never_had():
    run = logged(8, rounds=3)
    run.judge("set_rounds", cup=0, rounds=4)
    run.undo()
    record = json.loads(run.world.record())
    held(json.dumps(record).encode())
    record["tournament"]["cups"][0]["log"][-1]["rounds"] = 2
    assert "never had" in verify(json.dumps(record).encode()).what


def test_a_server_that_pairs_badly_is_found_though_its_record_agrees_with_itself():
    edges = pairing.Costs.edges

    def dearest(costs):
        return [(a, b, costs.ceiling - cost) for a, b, cost in edges(costs)]

    with patch.object(pairing.Costs, "edges", dearest):
        run = logged(8, rounds=2)
        run.play_out()
    assert "the results so far give" in verify(run.world.record()).what


@pytest.mark.parametrize("seed", range(6))
def test_a_ruling_and_its_undoing_leave_a_league_as_it_was(seed):
    format = ("swiss", "swiss", "round_robin")[seed % 3]
    run = LeagueRun.drawn(3 + seed % 5, seed=seed, audit=False, format=format, judged=True)
    undone = 0
    for _ in range(80):
        before, line = run.view, len(run.state.notes)
        with suppress(Refusal):
            run.world.random.choice([league_ruling, random_ruling])(run)
        if line in run.state.checkpoints and run.ask("preview_undo", line=line)["possible"]:
            after, kind = run.view, run.state.notes[line].kind
            assert run.undo(line) == [], kind
            assert is_put_back(run.view, before), kind
            undone += 1
            if run.ask("preview_undo", line=(redo := max(run.ask("desk")["undoable"])))["possible"]:
                run.undo(redo)
                assert is_put_back(run.view, after), kind
    assert undone
