import pytest

from tests.engine.tournament.cups import CupRun, T, standing_of
from tests.engine.world import refused


def with_losers(players=12, losers=4, **setup):
    run = CupRun.drawn(players, playing_on=True, ready_seconds=None, **setup)
    out = []
    for _ in range(losers):
        match = run.matches("called")[0].id
        out.append(sum(run.pair(match)) - run.win(match))
    return run, out


def ask(run, *entries, **fields):
    for entry in entries:
        run.player(entry, "ask_to_play", **fields)


def games(run):
    return run.view["playing_on"]["games"]


def pairs(run):
    return [set(game["players"]) for game in games(run)]


def waiting(run):
    return [wish["entry"] for wish in run.view["playing_on"]["waiting"]]


def test_two_who_are_out_play_a_game_that_changes_nothing():
    run, (a, b, *_) = with_losers()
    before = standing_of(run.view), run.record()
    ask(run, a, a)
    assert waiting(run) == [a]
    ask(run, b)
    room = games(run)[0]["room"]
    assert (pairs(run), waiting(run)) == ([{a, b}], [])
    with refused("already_started"):
        ask(run, a)
    run.world.start(room)
    with refused("forbidden"):
        run.world.do(room, "organiser", "pause")
    run.world.do(room, f"p{a}", "resign")
    assert (games(run), standing_of(run.view), run.record()) == ([], *before)
    assert room in run.state.rooms


def test_it_is_off_unless_the_cup_offers_it():
    run = CupRun.drawn(4)
    loser = sum(run.pair(0)) - run.win(0)
    with refused("not_offered_here"):
        ask(run, loser)


def test_nobody_asks_who_is_called_or_disqualified_or_for_another_game():
    run, (a, b, *_) = with_losers()
    run.judge("withdraw", cup=0, entry=b, disqualify=True)
    called = run.pair(run.matches("called")[0].id)[0]
    for entry, code, fields in (
        (called, "match_in_sight", {}),
        (b, "not_offered_here", {}),
        (a, "not_offered_here", {"games": ["jenga"]}),
    ):
        with refused(code):
            ask(run, entry, **fields)


def test_a_new_opponent_comes_first_and_an_old_one_after_a_while():
    run, (a, b, c, _) = with_losers()
    ask(run, a, b)
    run.judge("end_extra_game", number=0)
    ask(run, a, b, c)
    assert (pairs(run), waiting(run)) == ([{a, c}], [b])
    run.judge("end_extra_game", number=1)
    ask(run, a)
    run.world.wait(44)
    assert pairs(run) == []
    run.world.wait(1)
    assert pairs(run) == [{a, b}]


def test_a_call_to_a_cup_match_comes_first_and_the_other_player_keeps_their_turn():
    run, (out,) = with_losers(losers=1)
    winner = run.matches("finished")[0].winner
    ask(run, winner, out)
    run.world.wait(45)
    room = games(run)[0]["room"]
    run.world.start(room)
    while winner not in run.state.called_to:
        run.win(run.matches("called")[0].id)
    assert (run.world.view(room)["phase"], games(run), waiting(run)) == ("cancelled", [], [out])


def test_whoever_came_keeps_their_turn_when_the_other_does_not():
    run, (a, b, *_) = with_losers()
    ask(run, a, b)
    run.world.do(games(run)[0]["room"], f"p{b}", "ready")
    run.world.wait(90)
    assert (games(run), waiting(run)) == ([], [b])
    run.player(b, "stop_waiting")
    assert waiting(run) == []


def without_phones(run, entries):
    run.judge("edit_entries", entries=entries, no_phone=True)
    for entry in entries:
        run.judge("ask_to_play", entry=entry)


def test_children_without_phones_get_only_a_table_that_no_cup_needs():
    run, out = with_losers(losers=2, venue="table")
    without_phones(run, out)
    assert games(run) == []
    while not games(run):
        run.win(run.matches("called")[0].id)
    assert games(run)[0]["table"] not in [match.table.number for match in run.matches("called")]
    run.play_out()
    assert pairs(run) == [set(out)]
    run.judge("ask_to_play", entry=out[0])
    assert (games(run), waiting(run)) == ([], out[:1])


def test_a_cup_takes_back_a_table_that_it_needs_after_all():
    run, out = with_losers(6, losers=2)
    run.judge("configure", tables={"checkers": 1})
    without_phones(run, out)
    assert games(run)[0]["table"] == 1
    run.judge("set_venue", cup=0, match=run.matches("called")[0].id, venue="table")
    assert (games(run), waiting(run)) == ([], out)


@pytest.mark.parametrize("venue", ["online", "table"])
def test_a_break_starts_no_extra_game(venue):
    run, (a, b, *_) = with_losers(venue=venue)
    run.judge("set_break", cup=0, on_break=True)
    ask(run, a, b)
    assert games(run) == []
    run.judge("set_break", cup=0, on_break=False)
    assert pairs(run) == [{a, b}]


def test_a_card_takes_an_extra_game_to_another_phone():
    run, (a, b, *_) = with_losers()
    ask(run, a, b)
    run.world.do(T, "new phone", "claim_card", code=run.state.entries[a].card)
    assert run.world.you(games(run)[0]["room"], "new phone")["seat"] is not None
