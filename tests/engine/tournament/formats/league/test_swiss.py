"""A Swiss cup's rounds, and what the judge can do with them."""

import pytest

from engine.refusal import Refusal
from tests.engine.tournament.cups import T
from tests.engine.tournament.formats.league.leagues import LeagueRun, all_tied
from tests.engine.tournament.formats.league.referee import Referee
from tests.engine.world import NOON, refused


def judged(players, rounds, **options):
    return LeagueRun.drawn(players, rounds=rounds, judged=True, **options)


def playing_in(run, round_):
    return {entry for pair in run.pairs(round_) for entry in pair}


def test_round_one_is_the_lot_and_the_pairing_says_who_moves_first():
    run = LeagueRun.drawn(5, venue="online")
    a, b, c, d, last = run.view["record"][0]["lot"]["order"]
    assert (run.pairs(1), run.byes()) == ([(a, b), (c, d)], {1: last})
    assert [match["first"] for match in run.cup_view["matches"]] == [a, c]
    assert [run.world.seated(run.start(n))[0] for n in (0, 1)] == [f"p{a}", f"p{c}"]


def test_in_jenga_age_says_who_moves_first():
    run = LeagueRun(2, games=("jenga",), judged=True)
    run.judge("draw", cup=0)
    older, younger = run.pair(0)
    run.player(older, "give_age", age=12)
    run.player(younger, "give_age", age=9)
    run.start_round()
    match = run.cup_view["matches"][0]
    assert (match["first"], match["table"]["first"]) == (None, younger)
    with refused("not_offered_here"):
        run.judge("award", cup=0, match=0, winner=None)


@pytest.mark.parametrize(("win", "points"), [(1, [0.5, 0.5, 1]), (2, [1, 1, 2])])
def test_a_tie_stands_and_points_can_be_shown_doubled(win, points):
    run = judged(3, 2, venue="online", points_for_win=win)
    run.start_round()
    run.tie(0)
    match = run.cup_view["matches"][0]
    assert (match["outcome"], match["winner"]) == ({"type": "tied", "how": "played"}, None)
    assert [score["points"] for score in run.cup_view["scores"]] == points


def test_seven_players_and_four_rounds_have_four_byes_each_for_the_fewest_points():
    run = judged(7, 4)
    for round_ in (2, 3, 4):
        run.play_round()
        points = {n: run.row(n)["points"] for n in range(7) if n not in [*run.byes().values()][:-1]}
        assert points[run.byes()[round_]] == min(points.values())
    assert len(set(run.byes().values())) == 4


def stuck(**options):
    """Only two are left, who have met."""
    run = LeagueRun.drawn(6, rounds=3, **options)
    run.start_round()
    pair = run.pair(0)
    for entry in sorted(set(range(6)) - set(pair)):
        run.judge("withdraw", cup=0, entry=entry)
    run.play_round()
    return run, pair


def test_with_no_pairing_left_the_judge_is_told_why_and_allows_a_rematch_or_ends_the_cup():
    run, pair = stuck(judged=True)
    run.world.wait(3600)
    assert (run.cup_view["status"], run.cup_view["pairing"]) == ("running", "rematch_needed")
    assert run.record()[-1] == "no_pairing"
    run.judge("pair_round", cup=0, round=2, rematches=True)
    assert run.pairs(2) == [tuple(pair[::-1])]
    run.play_round()
    assert run.cup_view["pairing"] == "rematch_needed"
    run.judge("set_rounds", cup=0, rounds=2)
    assert run.cup.podium[:2] == tuple(sorted(pair))
    run.undo()
    assert (run.cup.podium, run.cup_view["pairing"]) == ((), "rematch_needed")
    run.judge("late_entry", cup=0, name="Ola")
    assert 6 in playing_in(run, 3)


def test_with_no_pairing_left_and_no_judge_the_cup_ends():
    run, pair = stuck()
    assert (run.cup.status, run.cup_view["rounds"], run.cup.podium[0]) == ("finished", 1, min(pair))


def test_a_late_entrant_after_round_three_has_missed_three_and_is_paired_in_the_fourth():
    run = judged(10, 5)
    for _ in range(3):
        run.play_round()
    played = [run.pairs(round_) for round_ in (1, 2, 3)]
    run.judge("late_entry", cup=0, name="Ola")
    run.judge("late_entry", cup=0, name="Jan")
    assert [run.pairs(round_) for round_ in (1, 2, 3)] == played
    assert (run.kinds(10), run.row(10)["points"]) == (["missed"] * 3 + ["pending"], 0)
    assert playing_in(run, 4) == set(range(12))
    run.play_round()
    assert not run.ask("preview_undo", line=run.record().index("late_entry"))["possible"]
    run.start_round()
    with refused("no_late_place"):
        run.judge("late_entry", cup=0, name="Ewa")


def test_who_withdraws_between_rounds_is_in_no_later_pair_and_keeps_their_row():
    run = judged(8, 4)
    run.play_round()
    run.player(0, "withdraw", cup=0, entry=0)
    run.play_out()
    assert all(0 not in playing_in(run, round_) for round_ in (2, 3, 4))
    assert (run.kinds(0), run.row(0)["points"]) == (["won", "left", "left", "left"], 1)
    assert run.row(0)["rank"] > 3


def test_a_change_of_the_field_before_round_one_keeps_the_other_pairs_of_the_lot():
    run = judged(7, 4)
    (a, b), *others = run.pairs(1)
    bye = run.byes()[1]
    run.judge("withdraw", cup=0, entry=a)
    assert (run.pairs(1), run.byes()) == ([*others, (b, bye)], {})
    line = run.view["record"][-1]
    assert (line["kind"], line["round"], line["entries"]) == ("paired_again", 1, [b, bye])
    run.judge("late_entry", cup=0, name="Ola")
    assert (run.pairs(1), run.byes()) == ([*others, (b, bye)], {1: 7})
    run.undo(-2)
    assert run.byes() == {}


def test_a_bye_a_walkover_and_a_withdrawal_count_as_the_rule_says_and_each_sum_is_shown():
    run = judged(5, 3)
    a, b, c, d, e = run.cup.order

    def play(round_, *results):
        """Swaps the round into these pairs, whose first player wins, and the other has the bye."""
        for index, wanted in enumerate(entry for pair in results for entry in pair[:2]):
            sides = run.ask("preview_reseed", cup=0, round=round_)["movable"]
            other = next(side["place"] for side in sides if side["entry"] == wanted)
            if other != sides[index]["place"]:
                run.judge("swap", cup=0, places=[sides[index]["place"], other])
        run.start_round()
        for winner, _, how in results:
            match = run.match_of(winner, round_)
            if how == "walkover":
                run.judge("walkover", cup=0, match=match, winner=winner)
            else:
                run.report("organiser", match, winner if how == "win" else None)

    play(1, (a, b, "win"), (c, d, "tie"))
    play(2, (a, e, "walkover"), (b, c, "win"))
    run.judge("withdraw", cup=0, entry=b)
    play(3, (a, d, "tie"), (e, c, "win"))
    # The points are 2½, 1, ½, 2 and 2. To opponents, b counts 1 + ½.
    rows = [
        (row["points"], *row["tie_breaks"], row["rank"]) for row in map(run.row, (a, b, c, d, e))
    ]
    assert rows == [
        (2.5, 2, 1.5 + 2.5 + 2, 1, 1),
        (1, 1, 2.5 + 0.5 + 1, 1, 4),
        (0.5, 2, 2 + 1.5 + 2, 0, 5),
        (2, 2, 0.5 + 2 + 2.5, 0, 2),
        (2, 2, 2 + 2 + 0.5, 1, 3),
    ]
    median, buchholz, wins = run.world.ask(T, "anyone", "explain_score", cup=0, entry=a)["sums"]
    assert [(x["line"]["kind"], x["value"], x["own"], x["added"]) for x in buchholz["terms"]] == [
        ("won", 1.5, False, 0.5),
        ("walkover_won", 2.5, True, 0),
        ("tied", 2, False, 0),
    ]
    assert [term["counted"] for term in median["terms"]] == [False, False, True]
    assert [(x["name"], x["value"]) for x in (median, wins)] == [
        ("median_buchholz", 2),
        ("wins", 1),
    ]


def test_correcting_round_one_in_round_three_changes_points_and_round_four_but_no_played_pair():
    run = judged(8, 4)
    run.play_round()
    run.play_round()
    run.start_round()
    played, match = [run.pairs(round_) for round_ in (1, 2, 3)], run.match_of(0, 1)
    loser, before = max(run.pair(match)), run.row(0)
    assert run.correct(match, loser) == []
    assert (run.row(0)["points"], before["points"]) == (1, 2)
    assert run.row(0)["tie_breaks"] != before["tie_breaks"]
    run.play_round()
    assert [run.pairs(round_) for round_ in (1, 2, 3)] == played
    referee, order = Referee(run.view, 3), run.cup.order
    assert referee.cost(run.pairs(4), None, order) == referee.least_cost(order, order)


def test_a_correction_leaves_the_waiting_round_until_the_judge_pairs_it_again():
    run = judged(8, 3)
    run.play_round()
    waiting, loser = run.pairs(2), max(run.pair(0))
    run.correct(0, loser)
    assert run.pairs(2) == waiting
    run.judge("pair_round", cup=0, round=2)
    assert all(run.row(a)["points"] == run.row(b)["points"] for a, b in run.pairs(2))
    assert run.pairs(2) != waiting
    with refused("not_offered_here"):
        run.judge("redraw", cup=0, round=2)
    run.start_round()
    with refused("stale"):
        run.judge("pair_round", cup=0, round=2)


def test_undoing_a_result_takes_the_waiting_round_with_it():
    run = judged(4, 2)
    run.play_round()
    run.judge("undo_result", cup=0, match=0)
    assert (run.cup.last_round, run.matches("called")[0].id) == (1, 0)
    run.report("organiser", 0, None)
    assert run.cup_view["waiting_round"] == 2


def test_there_is_no_podium_while_one_game_of_the_last_round_runs():
    run = LeagueRun.drawn(4, rounds=2)
    run.play_round()
    top = run.match_of(0, 2)
    run.win(5 - top)
    assert (run.cup.status, run.cup.podium) == ("running", ())
    winner = run.win(top, max(run.pair(top)))
    assert run.cup.podium[0] == winner


def test_swapping_the_bye_moves_its_point_and_a_rematch_brings_a_warning():
    run = judged(5, 3)
    run.play_round()
    place = {s["entry"]: s["place"] for s in run.ask("preview_reseed", cup=0, round=2)["movable"]}
    bye, first_bye = run.byes()[2], run.byes()[1]
    (met,) = set(run.pair(run.match_of(bye, 1))) - {bye}
    (sibling,) = set(run.pair(run.match_of(met, 2))) - {met}

    def warnings(entry):
        return run.ask("preview_swap", cup=0, places=[place[bye], place[entry]])

    assert warnings(sibling)["rematches"] == [sorted((bye, met))]
    assert warnings(first_bye)["second_bye"] == first_bye
    assert warnings(met) == {"rematches": [], "second_bye": None}
    run.judge("swap", cup=0, places=[place[bye], place[met]])
    assert (playing_in(run, 2), run.byes()[2]) == (set(range(5)) - {met}, met)
    assert run.view["record"][-1]["entries"] == [met]
    run.start_round()
    assert (run.row(bye)["points"], run.row(met)["points"]) == (0, 2)


def test_a_player_sits_a_round_out_for_no_points():
    run = judged(4, 2)
    run.judge("sit_out", cup=0, entry=3, round=2)
    assert run.kinds(3) == ["pending", "sat_out"]
    run.play_round()
    assert playing_in(run, 2) | {run.byes()[2]} == {0, 1, 2}
    assert run.world.you(T, "p3")["own"]["to_play"] == []
    run.undo(run.record().index("sit_out"))
    assert playing_in(run, 2) == {0, 1, 2, 3}
    run.start_round()
    with refused("already_started"):
        run.judge("sit_out", cup=0, entry=3, round=2)


def test_two_absentees_get_nothing_and_stay_in_the_cup():
    run = LeagueRun.drawn(4, rounds=2, venue="online")
    absent = run.pair(0)
    run.win(1)
    run.world.wait(301)
    assert [run.kinds(entry) for entry in absent] == [["walkover_lost", "pending"]] * 2


def test_a_pairing_is_not_used_if_the_standings_changed_while_it_was_made():
    run = judged(8, 3)
    run.world.holds_pairing = True
    run.play_round()
    stale = run.world.job(T)
    run.correct(0, max(run.pair(0)))
    run.world.work(T, stale)
    assert (run.cup.last_round, run.cup_view["pairing"]) == (1, "working")
    assert run.world.job(T).key != stale.key
    run.world.tell(T, run.world.job(T).failed)
    assert (run.cup_view["pairing"], run.world.job(T)) == ("failed", None)
    run.judge("pair_round", cup=0, round=2)
    run.world.work(T)
    assert all(run.row(a)["points"] == run.row(b)["points"] for a, b in run.pairs(2))


def test_each_cell_of_the_cross_table_points_at_the_row_whose_cell_points_back():
    run = LeagueRun.drawn(9, rounds=4)
    orders = set()
    for _ in range(4):
        run.play_round(run.by_chance)
        orders.add(tuple(run.cup_view["ranks"]))
        cards = {score["entry"]: score["card"] for score in run.cup_view["scores"]}
        for entry, card in cards.items():
            for line in (line for line in card if line["opponent"] is not None):
                back = cards[line["opponent"]][line["round"] - 1]
                assert (back["opponent"], back["match"]) == (entry, line["match"])
                assert line["kind"] == "pending" or line["points"] + back["points"] == 1
    assert len(orders) > 1


def test_the_judge_shortens_the_cup_or_adds_a_round():
    run = judged(8, 3)
    run.play_round(all_tied)
    run.play_round()
    assert run.cup_view["allowed_rounds"] == [2, 4]
    with refused("already_started"):
        run.judge("set_rounds", cup=0, rounds=1)
    with refused("bad_format"):
        run.judge("set_rounds", cup=0, rounds=5)
    run.judge("set_rounds", cup=0, rounds=2)
    assert (run.cup.status != "running", run.cup.last_round) == (True, 2)
    run.judge("set_rounds", cup=0, rounds=4)
    assert (run.cup.status, run.cup_view["waiting_round"]) == ("running", 3)


@pytest.mark.parametrize(
    ("players", "setup", "advice"),
    [
        (7, {"rounds": 5}, ("too_many_rounds", 4, "swiss", 4)),
        (25, {"format": "round_robin"}, ("too_many_players", 24, "swiss", 5)),
        (501, {}, ("too_many_players", 500, "knockout", None)),
    ],
)
def test_a_setting_that_does_not_suit_the_field_is_refused_at_the_draw(players, setup, advice):
    for timed in (False, True):
        run = LeagueRun(0, audit=False, starts_at=NOON + 1000 if timed else None, **setup)
        people = [{"name": f"Gracz {n}", "cups": [0], "present": True} for n in range(players)]
        run.judge("add_entries", people=people)
        assert tuple(run.ask("preview_draw", cup=0)["advice"].values()) == advice
        with refused("bad_format") as caught:
            run.judge("draw", cup=0)
        assert (caught.value.advice.format, caught.value.advice.rounds) == advice[2:]
        run.world.wait(5) if timed else run.judge("draw", cup=0, take_advice=True)
        assert (run.cup.setup.format, run.cup.setup.rounds) == advice[2:]
        assert run.record() == ["format_changed", "draw"]


def test_a_setting_that_suits_no_field_is_refused_at_once_and_the_draw_fixes_the_format():
    for setup in ({"rounds": 251}, {"format": "round_robin", "rounds": 3}):
        with pytest.raises(Refusal, match=r"bad_format.*the nearest that works"):
            LeagueRun(0, **setup)
    run, setup = LeagueRun.drawn(12), {"rules": {"game": "checkers"}, "name": "Nowa"}
    with refused("already_drawn"):
        run.judge("set_up_cup", cup=0, setup=setup)
    run.judge("set_up_cup", cup=0, setup=setup | {"format": "swiss"})
    assert run.cup_view["rounds"] == 5
