from collections import Counter

import pytest

from engine.tournament.formats.knockout.bracket import layout
from tests.engine.tournament.cups import CupRun, T
from tests.engine.world import refused


def test_one_player_is_refused_and_two_play_one_match():
    with refused("too_few_players"):
        CupRun.drawn(1)
    run = CupRun.drawn(2)
    run.win(0, winner=1)
    assert run.cup.podium == (1, 0)


def test_of_sixty_24_play_the_preliminary_round_and_36_have_a_bye():
    assert Counter(map(len, layout(range(60)))) == {2: 12, 1: 36}


def test_every_layout_has_three_even_branches():
    for count in range(3, 201):
        groups = layout(range(count))
        size = len(groups) // 3
        assert len(groups) in (3, 6, 12, 24, 48, 96, 192)
        assert len(groups) <= count < 2 * len(groups)
        assert [entry for group in groups for entry in group] == list(range(count))
        branches = [sum(map(len, groups[n * size : (n + 1) * size])) for n in range(3)]
        assert max(branches) - min(branches) <= 1


def test_namesakes_are_told_apart_and_entries_close_at_the_draw():
    run = CupRun(0)
    for entry, name in enumerate(["Ola", "ola", "Ola", "Iga"]):
        run.player(entry, "enter", name=name)
    run.player(0, "enter", name="Ola")
    run.player(3, "withdraw", cup=0, entry=3)
    run.judge("draw", cup=0)
    assert [e["name"] for e in run.view["entries"] if e["cups"]] == ["Ola", "ola (2)", "Ola (3)"]
    with refused("entries_closed"):
        run.player(4, "enter", name="Late")
    with refused("already_drawn"):
        run.judge("draw", cup=0)


def test_with_a_judge_each_round_waits_for_the_start():
    run = CupRun.drawn(7, judged=True)
    assert not run.matches("called")
    with refused("stale"):
        run.judge("start_round", cup=0, round=1)
    run.judge("start_round", cup=0, round=0)
    run.win(0)
    assert not run.matches("called")
    run.judge("start_round", cup=0, round=1)
    assert len(run.matches("called")) == 3
    run.judge("set_pace", cup=0, waits_for_judge=False)
    run.play_out()
    assert all(match.status == "finished" for match in run.matches())


def test_without_a_judge_a_match_is_called_as_soon_as_its_players_are_known():
    run = CupRun.drawn(7)
    assert [match.id for match in run.matches("called")] == [0, 2, 3]
    winner = run.win(0)
    assert run.world.you(T, f"p{winner}")["room"] == run.room(1)


def test_nobody_is_called_to_two_matches_at_once():
    run = CupRun.drawn(9, games=("checkers", "chinczyk", "checkers"))
    while live := [(m.id, cup) for cup in range(3) for m in run.matches("called", cup)]:
        players = [entry for match in live for entry in run.pair(*match)]
        assert len(players) == len(set(players))
        match, cup = run.world.random.choice(live)
        run.win(match, cup=cup)
    assert [len(cup.podium) for cup in run.state.cups] == [3, 3, 3]


@pytest.mark.parametrize("seed", range(4))
def test_a_tie_is_replayed_with_colours_swapped_and_then_counts_for_black(seed):
    run = CupRun.drawn(2, seed=seed)
    run.tie(0)
    run.tie(0)
    first, second = run.matches()[0].games
    assert first.first != second.first
    decider = run.world.view(run.start(0))
    assert (decider["clocks"], decider["favoured"]) == ([600_000, 480_000], 1)
    run.tie(0)
    assert run.cup.podium[0] == decider["seats"][1]["entry"]
    assert run.matches()[0].how == "tie_break"


def test_without_a_clock_a_lot_follows_the_second_tie():
    run = CupRun.drawn(2, rules={"clock": None})
    run.tie(0)
    run.tie(0)
    assert run.record() == ["draw", "match_lot"]
    assert list(run.cup.podium) == run.view["record"][1]["lot"]["order"]


def test_most_wins_decide_the_final():
    run = CupRun.drawn(3)
    while called := run.matches("called"):
        run.win(called[0].id, max(run.pair(called[0].id)))
    assert run.cup.podium == (2, 1, 0)


def test_the_judge_is_asked_at_every_tied_final():
    run = CupRun.drawn(3, judged=True)
    run.judge("start_round", cup=0, round=1)
    with refused("not_tied"):
        run.judge("break_tie", cup=0, by="lot")
    for by in ("replay", "replay", "lot"):
        run.circle()
        assert (run.cup.status, run.cup.podium) == ("tied", ())
        run.judge("break_tie", cup=0, by=by)
    assert list(run.cup.podium) == run.view["record"][-1]["lot"]["order"]


def test_without_a_judge_a_tied_final_is_replayed_once_and_never_goes_by_list_order():
    champions = set()
    for seed in range(12):
        run = CupRun.drawn(3, seed=seed)
        run.circle()
        run.circle()
        assert run.record() == ["draw", "final_replay", "final_lot"]
        champions.add(run.view["record"][0]["lot"]["order"].index(run.cup.podium[0]))
    assert champions == {0, 1, 2}


def test_without_a_judge_a_no_show_is_a_walkover():
    run = CupRun.drawn(2)
    run.world.do(run.room(0), "p1", "ready")
    run.world.wait(299)
    assert run.cup.status == "running"
    run.world.wait(1)
    assert (run.matches()[0].how, run.cup.podium) == ("walkover", (1, 0))


def test_a_no_show_is_reported_to_the_judge_who_may_wait_or_rule():
    run = CupRun.drawn(6, judged=True)
    run.judge("start_round", cup=0, round=1)
    present, late = run.pair(0)
    run.world.do(run.room(0), f"p{present}", "ready")
    run.world.wait(300)
    assert [len(match.attention.missing) for match in run.matches("called")] == [1, 2, 2]
    assert run.matches()[0].attention.missing == (late,)
    run.start(1)
    assert run.matches()[1].attention.missing == ()
    run.judge("walkover", cup=0, match=0, winner=present)
    assert run.world.view(run.room(0))["phase"] == "over"
    with refused("already_decided"):
        run.judge("walkover", cup=0, match=0, winner=late)


def test_the_judge_hears_of_a_lost_connection_after_a_minute():
    run = CupRun.drawn(2, judged=True)
    run.judge("start_round", cup=0, round=1)
    run.start(0)
    run.world.absent = {"p1"}
    run.world.wait(59)
    assert run.matches()[0].attention.missing == ()
    run.world.wait(7)
    assert (run.matches()[0].status, run.matches()[0].attention.missing) == ("playing", (1,))
    run.world.absent = set()
    run.world.wait(5)
    assert run.matches()[0].attention.missing == ()


def test_when_both_are_absent_the_next_opponent_walks_over():
    run = CupRun.drawn(7)
    absent, (waiting,) = run.pair(0), run.pair(1)
    run.start(2), run.start(3)
    run.world.wait(300)
    assert (run.matches()[1].winner, run.matches()[1].how) == (waiting, "walkover")
    run.play_out()
    assert len(run.cup.podium) == 3
    assert not set(absent) & set(run.cup.podium)


def test_a_finalist_who_withdraws_keeps_the_third_place():
    run = CupRun.drawn(6)
    leaver, *_ = [run.win(match) for match in range(3)]
    run.player(leaver, "withdraw", cup=0, entry=leaver)
    run.play_out()
    assert run.cup.podium[2] == leaver


def test_a_cup_to_which_nobody_comes_still_ends():
    run = CupRun.drawn(11)
    run.world.wait(3600)
    assert run.cup.status == "finished"


def test_a_judge_rules_one_game_until_dismissed():
    run = CupRun(3, games=("checkers", "chinczyk"))
    run.judge("invite_judge", game="checkers", name="Pani Basia")
    code = run.world.you(T, "organiser")["invitations"]["checkers"]
    assert code not in str([run.view, run.world.you(T, "p0")])
    with refused("bad_invitation"):
        run.world.do(T, "basia", "accept_invitation", code="ż" + code[1:])
    run.world.do(T, "basia", "accept_invitation", code=code)
    run.world.do(T, "basia", "draw", cup=0)
    assert run.view["record"][0]["signature"]["name"] == "Pani Basia"
    with refused("forbidden"):
        run.world.do(T, "basia", "draw", cup=1)
    run.judge("dismiss_judge", game="checkers")
    with refused("forbidden"):
        run.world.do(T, "basia", "set_pace", cup=0, waits_for_judge=True)
    with refused("bad_invitation"):
        run.world.do(T, "basia", "accept_invitation", code=code)
