"""Seeded cups of every size, held to a second calculation."""

from collections import Counter
from contextlib import suppress
from itertools import combinations

import pytest

from engine.refusal import Refusal
from engine.tournament.formats.swiss.pairing import Costs, Field, Player, best_pairing
from tests.cases import quick_first
from tests.engine.tournament.formats.league.leagues import LeagueRun
from tests.engine.tournament.formats.league.referee import Referee


def unsettle(run):
    """A withdrawal, a late entry, an absence or a correction."""
    random, cup = run.world.random, run.cup
    entry, match = random.choice(sorted(cup.entrants)), random.choice(run.matches())
    winner = run.by_chance(run.pair(match.id))
    with suppress(Refusal):
        random.choice(
            [
                lambda: run.judge("withdraw", cup=0, entry=entry, disqualify=random.random() < 0.2),
                lambda: run.judge("late_entry", cup=0, name=f"Late {len(run.state.entries)}"),
                lambda: run.judge("walkover", cup=0, match=match.id, winner=winner),
                lambda: run.correct(match.id, winner, tie=winner is None),
            ]
        )()


def finish(run):
    if run.cup.no_pairing:
        run.judge("set_rounds", cup=0, rounds=run.cup.last_round)
    if run.cup.status == "tied":
        run.judge("break_tie", cup=0, by="lot")
    assert run.cup.status == "finished"
    Referee(run.view).check_standings()


@pytest.mark.parametrize("players", quick_first([*range(2, 26), 33, 60], range(2, 61)))
def test_a_swiss_cup_of_any_size_keeps_rule_one_and_ranks_by_the_rules(players):
    run = LeagueRun.drawn(players, seed=players, audit=players < 8, judged=players % 2 == 0)
    while run.cup.status == "running" and not run.cup.no_pairing:
        unsettle(run)
        run.start_round()
        unsettle(run)
        run.play_round(run.by_chance)
    finish(run)
    pairs = [frozenset(run.pair(match.id)) for match in run.matches()]
    assert len(pairs) == len(set(pairs))
    assert set(Counter(run.byes().values()).values()) <= {1}
    rounds = Counter((place.round, place.source.entry) for place in run.cup.places.values())
    assert set(rounds.values()) == {1}


@pytest.mark.parametrize("seed", range(40))
def test_no_pairing_of_a_small_field_is_better(seed):
    game = "jenga" if seed % 7 == 0 else "checkers"
    run = LeagueRun.drawn(3 + seed % 6, seed=seed, audit=False, judged=True, games=(game,))
    pick = run.world.random.choice if game == "jenga" else run.by_chance
    weighed = 0
    while run.cup.status == "running":
        if seed % 2 and len(run.cup.entrants) < 8:
            unsettle(run)
        run.play_round(pick)
        cup, round_ = run.cup, run.cup_view["waiting_round"]
        if cup.no_pairing == "too_few_players" or cup.status != "running":
            break
        players = [entry for entry in cup.order if entry not in cup.left]
        referee = Referee(run.view, cup.last_round - bool(round_))
        least = referee.least_cost(players, cup.order)
        if cup.no_pairing:
            assert least[0] > 0
            run.judge("pair_round", cup=0, round=(round_ := cup.last_round + 1), rematches=True)
        assert referee.cost(run.pairs(round_), run.byes().get(round_), cup.order) == least
        assert (least[0] > 0) == bool(cup.no_pairing)
        weighed += 1
    assert weighed or seed % 2


@pytest.mark.parametrize("players", quick_first([*range(2, 14), 24], range(2, 25)))
def test_in_a_round_robin_of_any_size_all_meet_once_with_even_seats(players):
    run = LeagueRun.drawn(
        players, seed=players, audit=players < 6, format="round_robin", judged=players > 9
    )
    assert run.cup.last_round == players - 1 + players % 2
    for round_ in run.cup.rounds:
        assert len({entry for pair in run.pairs(round_) for entry in pair}) == players // 2 * 2
    for _ in range(4):
        run.play_round(run.by_chance)
        unsettle(run)
    run.play_out(run.by_chance)
    finish(run)
    pairs = [run.pair(match.id) for match in run.matches()]
    assert sorted(map(sorted, pairs)) == [*map(list, combinations(sorted(run.cup.entrants), 2))]
    first, second = (Counter(seats) for seats in zip(*pairs, strict=True))
    assert all(abs(first[entry] - second[entry]) <= 1 for entry in run.cup.entrants)


def test_the_weights_of_the_largest_cup_fit_the_matching_and_keep_their_last_digit():
    """The matching doubles weights and adds them in 128 bits, so it needs a few to spare."""
    players = tuple(Player(n, n + 1, 498 * (n % 2), (), False, 0, ()) for n in range(500))
    assert Costs(Field(250, players, True)).ceiling.bit_length() < 120
    few = Field(250, (*players[:4], *players[-4:]), True)
    assert best_pairing(few).pairs == ((3, 1), (499, 497), (2, 0), (498, 496))
