"""A round robin's schedule, its late entrants and its leavers."""

import pytest

from tests.engine.tournament.formats.league.leagues import LeagueRun
from tests.engine.world import refused


def round_robin(players, **options):
    return LeagueRun.drawn(players, format="round_robin", **options)


def test_five_play_ten_games_in_five_rounds_and_no_rest_waits_for_a_result():
    run = round_robin(5)
    assert (len(run.matches()), run.cup_view["round_count"]) == (10, 5)
    assert sorted(run.kinds(entry).index("rest") for entry in range(5)) == [0, 1, 2, 3, 4]
    (resting,) = (entry for entry in range(5) if run.kinds(entry)[0] == "rest")
    run.win(0, min(run.pair(0)))
    assert resting in run.state.called_to
    assert run.cup.matches[1].status == "called"
    run.play_out()
    assert [run.row(entry)["points"] for entry in range(5)] == [4, 3, 2, 1, 0]


@pytest.mark.parametrize("games", [2, 3])
def test_the_games_of_one_of_six_who_leaves_count_only_if_they_are_half(games):
    run = round_robin(6, judged=True)
    for _ in range(games):
        run.play_round(lambda pair: 5 if 5 in pair else min(pair))
    run.judge("withdraw", cup=0, entry=5)
    run.play_out()
    row = run.row(5)
    assert run.kinds(5) == ["won"] * games + ["walkover_lost"] * (5 - games)
    total = sum(score["points"] for score in run.cup_view["scores"])
    if games == 2:
        assert (row["struck_out"], row["rank"], row["points"], total) == (True, None, 0, 10)
        assert {line["points"] for line in row["card"]} == {None}
    else:
        assert (row["struck_out"], row["points"], total) == (False, 3, 15)
        assert row["rank"]


def test_a_late_entrant_takes_the_rests_or_else_adds_a_game_to_each_round():
    run = round_robin(5, judged=True)
    run.play_round()
    for entry, rounds in ((5, 5), (6, 6), (7, 7)):
        run.judge("late_entry", cup=0, name=f"Late {entry}")
        card = run.row(entry)["card"]
        assert sorted(line["opponent"] for line in card) == list(range(entry))
        assert [line["round"] for line in card] == list(range(1, rounds + 1))
        seats = [[line["first"] for line in score["card"]] for score in run.cup_view["scores"]]
        assert all(abs(each.count(True) - each.count(False)) <= 1 for each in seats)
        assert entry > 5 or all("rest" not in run.kinds(n) for n in range(6))
    run.undo()
    assert len(run.matches()) == 21


def test_a_full_round_robin_takes_nobody_and_has_no_swiss_rulings():
    run = round_robin(24, audit=False, judged=True)
    with refused("no_late_place"):
        run.judge("late_entry", cup=0, name="Ola")
    with refused("not_offered_here"):
        run.judge("sit_out", cup=0, entry=0, round=2)


def test_a_swap_exchanges_the_numbers_of_two_who_have_not_started():
    run = round_robin(4, judged=True)
    a, b, c, d = run.cup.order
    run.judge("swap", cup=0, places=[0, 1])
    assert [score["entry"] for score in run.cup_view["scores"]] == [b, a, c, d]
    run.play_round()
    with refused("place_fixed"):
        run.judge("swap", cup=0, places=[0, 1])
