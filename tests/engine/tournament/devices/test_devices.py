"""Shared devices as numbered tables."""

import pytest

from tests.engine.tournament.cups import T
from tests.engine.tournament.devices.hall import Hall
from tests.engine.world import refused


def test_devices_play_a_whole_swiss_and_the_record_says_where():
    hall = Hall(8, devices=3, format="swiss", rounds=3).draw()
    while hall.state.devices_in_use:
        hall.finish(min(hall.state.devices_in_use))
    (cup,) = hall.view["cups"]
    assert cup["status"] == "finished"
    assert {match["games"][0]["device"] for match in cup["matches"]} == {1, 2, 3}


def test_a_device_acts_only_for_the_match_at_its_table():
    hall = Hall(6, devices=2).draw()
    room, (entry, _) = hall.at(1), hall.pair(hall.state.devices_in_use[1].match)
    for person in ("d2", f"p{entry}"):
        with refused("forbidden"):
            hall.world.do(room, person, "ready", seat=0)
    assert hall.world.you(T, f"p{entry}")["room"] is None
    for type_, fields in [
        ("claim_card", {"code": hall.state.entries[0].card}),
        ("enter", {"name": "Psotnik"}),
        ("accept_invitation", {"code": hall.state.referee_code}),
        ("revoke_device", {"table": 2}),
    ]:
        with refused("forbidden"):
            hall.world.do(T, "d1", type_, **fields)
    with refused("forbidden"):
        hall.world.ask(T, "d1", "desk")


def test_a_code_lasts_half_an_hour_and_is_not_for_a_judges_or_a_players_browser():
    hall = Hall(2, devices=0)
    code = hall.invite()
    for person in ("organiser", "p0"):
        with refused("device_in_use"):
            hall.world.do(T, person, "become_table", code=code)
    with refused("bad_invitation"):
        hall.world.do(T, "d1", "become_table", code="żółw")
    hall.world.wait(1800)
    with refused("bad_invitation"):
        hall.world.do(T, "d1", "become_table", code=code)


@pytest.mark.parametrize("distinct", [False, True])
def test_no_wooden_table_shares_a_number_with_a_device(distinct):
    hall = Hall(12, devices=0, wood=2)
    hall.judge("configure", distinct_tables=distinct)
    assert hall.add() == 3
    hall.draw().judge("configure", tables={"checkers": 3})
    assert hall.view["table_numbers"] == {"checkers": [1, 2, 4]}
    called = hall.matches("called")
    assert sorted(m.table.shown if m.table else m.device.table for m in called) == [1, 2, 3, 4]


def test_phones_devices_and_wood_mix_in_one_cup():
    hall = Hall(12, devices=1, wood=1, venue="online")
    hall.judge("set_pace", cup=0, waits_for_judge=True)
    hall.draw()
    pairs = [hall.pair(match.id) for match in hall.matches()[:4]]
    for first, _ in pairs[:3]:
        hall.mark(first, no_phone=True)
    hall.judge("start_round", cup=0, round=1)
    device, wood, waiting, phones = hall.matches()[:4]
    assert (device.device.table, wood.table.shown, waiting.status) == (2, 1, "pending")
    assert (phones.in_room, phones.device) == (True, None)
    hall.finish(2)
    assert hall.matches()[2].device.table == 2


def test_a_remote_player_meets_a_child_without_a_phone_through_a_device():
    hall = Hall(2, devices=1, wood=1)
    hall.mark(0, remote=True)
    hall.mark(1, no_phone=True)
    room = hall.draw().at(2)
    assert sorted(hall.world.seated(room)) == ["d1", "p0"]
    assert hall.world.you(T, "p0")["room"] == room


def test_a_call_leaves_its_device_once_neither_player_is_in_the_hall():
    hall = Hall(2, devices=1).draw()
    first, second = hall.pair(0)
    hall.mark(second, no_phone=True)
    hall.mark(first, remote=True)
    assert hall.matches()[0].device.remote == first
    hall.mark(second, remote=True)
    assert sorted(hall.world.seated(hall.room(0))) == ["p0", "p1"]


def test_the_second_player_at_a_device_writes_to_the_judge_too():
    hall = Hall(2, devices=1, judged=True).draw()
    hall.judge("start_round", cup=0, round=1)
    room, world = hall.sit_down(hall.at(1)), hall.world
    world.do(room, "d1", "call_judge", seat=1)
    world.do(room, "d1", "say", text="Pomocy", seat=1)
    assert [each["seat"] for each in world.you(room, "organiser")["messages"]] == [1]
    with refused("forbidden"):
        world.do(room, "p0", "say", text="To nie ja", seat=1)


def test_somebody_tied_to_a_device_waits_for_that_one():
    hall = Hall(2, devices=2, wood=1)
    hall.mark(0, table=3)
    assert list(hall.draw().state.devices_in_use) == [3]
    hall.mark(0, table=1)
    assert hall.matches()[0].table.shown == 1


def test_the_judge_can_send_a_match_from_a_device_to_wood():
    hall = Hall(2, devices=1, wood=1).draw()
    hall.judge("set_venue", cup=0, match=0, venue="table")
    assert hall.matches()[0].table.shown == 1


def test_one_device_serves_several_games_in_turn():
    hall = Hall(2, devices=1, games=("checkers", "chinczyk")).draw()
    for _ in range(2):
        hall.finish(1)
    assert [cup.status for cup in hall.state.cups] == ["finished", "finished"]


def test_a_call_survives_a_reload_and_leaves_a_dead_device():
    hall = Hall(2, devices=2).draw()
    room = hall.at(1)
    hall.world.absent.add("d1")
    hall.world.wait(10)
    hall.world.absent.clear()
    hall.world.wait(10)
    assert (hall.at(1), hall.online()) == (room, [1, 2])
    hall.world.absent.add("d1")
    hall.world.wait(25)
    assert (list(hall.state.devices_in_use), hall.online()) == ([2], [2])
    hall.world.absent.clear()
    hall.world.do(T, "d1", "report_in")
    assert hall.online() == [1, 2]


def test_a_game_moves_to_a_spare_with_its_position_and_clocks():
    hall = Hall(6, devices=1).draw()
    spare, world = hall.add(games=()), hall.world
    room = hall.sit_down(hall.at(1))
    world.wait(20)
    world.play(room, type="move_piece", move="c3-d4")
    before = world.view(room)
    world.absent.add("d1")
    world.wait(1800)
    assert list(hall.state.devices_in_use) == [1]
    hall.move(1, spare)
    world.wait(60)
    after = world.view(room)
    assert (after["position"], after["clocks"]) == (before["position"], before["clocks"])
    with refused("forbidden"):
        world.do(room, "d1", "carry_on")
    world.do(room, "d2", "carry_on")
    hall.finish(spare)
    assert hall.record()[-1] == "moved"
    assert list(hall.state.devices_in_use) == [spare]


def test_a_pair_that_is_moved_before_its_game_has_its_whole_time_to_sit_down():
    hall = Hall(2, devices=2).draw()
    hall.world.wait(290)
    hall.move(1, 2)
    hall.world.wait(290)
    assert hall.matches()[0].status == "called"
    hall.world.wait(10)
    assert hall.matches()[0].how == "walkover"


def test_a_called_pair_gives_way_to_a_moved_game_and_a_playing_pair_does_not():
    hall = Hall(12, devices=3).draw()
    room = hall.sit_down(hall.at(1))
    hall.sit_down(hall.at(2))
    with refused("table_busy"):
        hall.move(1, 2)
    hall.move(1, 3)
    assert (hall.at(3), hall.world.view(room)["pause"]) == (room, "device")
    assert hall.world.state(hall.at(1)).phase == "waiting"


def test_a_revoked_device_loses_its_game_to_the_next_that_joins():
    hall = Hall(6, devices=2).draw()
    code, room = hall.invite(), hall.sit_down(hall.at(2))
    hall.judge("revoke_device", table=1)
    hall.judge("revoke_device", table=2)
    with refused("forbidden"):
        hall.world.do(room, "d2", "resign", seat=0)
    with refused("bad_invitation"):
        hall.world.do(T, "d2", "become_table", code=code)
    assert hall.add() == 2
    assert hall.world.you(room, "d3")["seats"] == [0, 1]


def test_a_head_judge_does_not_judge_their_own_game_on_a_device():
    hall = Hall(2, devices=1, judged=True)
    hall.judge("invite_judge", game="checkers", name="Sędzia")
    hall.player(0, "accept_invitation", code=hall.state.judges["checkers"].code)
    hall.draw().judge("start_round", cup=0, round=1)
    assert not hall.world.you(hall.at(1), "p0")["judge"]


def test_the_estimate_counts_the_devices_that_are_online():
    def left(hall):
        return hall.ask("desk")["ends_at"] - hall.world.wall

    hall = Hall(16, devices=4)
    assert left(hall) == left(Hall(16, devices=0, wood=4))
    hall.world.absent.update(("d1", "d2"))
    hall.world.wait(25)
    assert left(hall) == left(Hall(16, devices=0, wood=2))


def test_those_who_are_out_play_on_at_a_free_device_until_a_cup_needs_it():
    hall = Hall(8, devices=4, playing_on=True, format="swiss", rounds=3).draw()
    for table in (4, 3):
        hall.finish(table)
    out = [n for m in hall.matches("finished") for n in hall.pair(m.id) if n != m.winner]
    free = 4
    with refused("table_busy"):
        hall.world.do(T, "d1", "play_here", players=out, game="checkers")
    with refused("match_in_sight"):
        hall.world.do(T, f"d{free}", "play_here", players=hall.pair(0), game="checkers")
    hall.world.do(T, f"d{free}", "play_here", players=out, game="checkers")
    (extra,) = hall.view["playing_on"]["games"]
    assert hall.world.seated(hall.sit_down(extra["room"])) == [f"d{free}"] * 2
    with refused("forbidden"):
        hall.world.do(T, "d1", "end_extra_game", number=0)
    hall.sit_down(hall.at(1))
    hall.move(1, free)
    assert hall.world.view(extra["room"])["phase"] == "cancelled"


def test_those_who_asked_for_a_game_are_sent_to_a_spare_device():
    hall = Hall(8, devices=4, playing_on=True, format="swiss", rounds=3).draw()
    for table in (4, 3):
        hall.finish(table)
    for match in hall.matches("finished"):
        hall.judge("ask_to_play", entry=sum(hall.pair(match.id)) - match.winner)
    (extra,) = hall.view["playing_on"]["games"]
    assert extra["device"]["table"] not in hall.state.devices_in_use
