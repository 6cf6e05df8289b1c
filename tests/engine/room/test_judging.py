"""The judge over a live game."""

import pytest

from tests.engine.tournament.cups import CupRun, T
from tests.engine.world import World, refused


class Game:
    def __init__(self, game="checkers"):
        self.run = CupRun.drawn(2, games=(game,), judged=True)
        self.world = self.run.world
        self.run.judge("invite_judge", game=game, name="Pani Basia")
        self.run.judge("start_round", cup=0, round=1)
        self.room = self.run.start(0)
        code = self.world.you(T, "organiser")["invitations"][game]
        self.world.do(T, "basia", "accept_invitation", code=code)
        self.first, self.second = self.world.seated(self.room)

    @property
    def view(self):
        return self.world.view(self.room)

    def do(self, who, type, /, **fields):
        self.world.do(self.room, who, type, **fields)

    def step(self):
        self.world.play(self.room, type="move_piece", move=self.view["position"]["options"][0])

    def take_back(self):
        self.do("basia", "take_back", decision=self.view["turn"]["decision"])

    @property
    def undoable(self):
        return self.world.you(self.room, "basia")["undoable"]

    def undo(self):
        self.do("basia", "undo_last", ruling=self.undoable["ruling"])


@pytest.fixture
def game():
    return Game()


def test_a_pause_stops_the_clock_and_is_on_the_record(game):
    game.world.wait(10)
    game.do("basia", "pause", reason="technical", note="the tablet fell")
    game.world.wait(3600)
    assert (game.view["pause"], game.view["clocks"][0]) == ("judge", 590_000)
    with refused("paused"):
        game.step()
    with refused("paused"):
        game.do("organiser", "pause")
    game.do("organiser", "resume")
    game.world.wait(1)
    game.step()
    assert game.view["clocks"][0] == 594_000
    signature = game.run.view["record"][2]["signature"]
    assert (signature["name"], signature["reason"], signature["note"]) == (
        "Pani Basia",
        "technical",
        "",
    )
    assert game.run.ask("desk")["notes"] == [[2, "the tablet fell"]]


def test_calling_the_judge_pauses_the_game_twice_at_most(game):
    game.do(game.second, "call_judge")
    assert game.view["pause"] == "call"
    assert game.run.matches()[0].attention.calling == (int(game.second[1:]),)
    game.do("basia", "resume")
    game.do(game.second, "call_judge")
    game.do(game.second, "cancel_call")
    assert (game.view["pause"], game.run.matches()[0].attention.calling) == (None, ())
    with refused("no_calls_left"):
        game.do(game.second, "call_judge")


def test_the_exchange_is_between_one_player_and_the_judge(game):
    with refused("forbidden"):
        game.do(game.first, "say", text="hello")
    game.do(game.first, "call_judge")
    game.do(game.first, "say", text="kopie mnie")
    game.do("basia", "say", text="już idę", to=0)
    with refused("forbidden"):
        game.do(game.second, "say", text="I am the judge", to=0)
    for reader, count in [(game.first, 2), ("basia", 2), (game.second, 0), ("observer", 0)]:
        assert len(game.world.you(game.room, reader)["messages"]) == count
    assert "kopie" not in str([game.view, game.run.view])
    game.do(game.first, "resign")
    game.run.judge("dismiss_judge", game="checkers")
    assert game.world.you(game.room, "basia")["messages"] == []


def test_a_take_back_restores_board_and_clock_and_keeps_given_time(game):
    before = game.view["position"]
    with refused("cannot_take_back"):
        game.take_back()
    game.world.wait(20)
    game.step()
    game.do("basia", "add_time", seat=1, seconds=60)
    game.take_back()
    assert (game.view["position"], game.view["history"]) == (before, [])
    assert game.view["clocks"] == [600_000, 660_000]
    for stale in (0, 1):
        with refused("stale"):
            game.do(
                game.first, "play", decision=stale, move={"type": "move_piece", "move": "a3-b4"}
            )
    with refused("stale"):
        game.do("organiser", "take_back", decision=1)


def test_a_take_back_never_crosses_a_roll():
    game = Game("chinczyk")
    while not game.view["position"]["options"]:
        game.world.play(game.room, type="roll")
    rolled = game.view["position"]
    game.world.play(game.room, type="move_pawn", pawn=0)
    game.take_back()
    assert game.view["position"] == rolled
    with refused("cannot_take_back"):
        game.take_back()


def test_time_given_in_chinczyk_lasts_until_it_is_used():
    game = Game("chinczyk")
    game.do("basia", "add_time", seat=0, seconds=60)
    game.world.wait(70)
    assert game.view["history"] == []
    game.world.play(game.room, type="roll")
    assert game.view["clocks"] == [50_000, 30_000]


@pytest.mark.parametrize("paused", [False, True])
def test_a_take_back_and_its_undoing_leave_the_board_and_the_clocks_as_they_were(game, paused):
    game.world.wait(20)
    game.step()
    game.world.wait(7)
    if paused:
        game.do("basia", "pause")
    before, then = game.view, game.world.now
    game.take_back()
    assert game.undoable == {"ruling": 1, "kind": "take_back", "seat": 0, "seconds": None}
    assert game.world.you(game.room, game.first)["undoable"] is None
    game.world.wait(30)
    game.undo()
    deadline = None if paused else before["deadline"] + game.world.now - then
    assert game.view == before | {"turn": {"seat": 1, "decision": 3}, "deadline": deadline}
    assert game.undoable is None
    assert game.run.record()[-2:] == ["take_back", "undo"]


def test_a_take_back_stands_once_another_move_is_made(game):
    game.step()
    game.take_back()
    game.step()
    assert game.undoable is None
    with refused("stale"):
        game.do("basia", "undo_last", ruling=1)


def test_added_time_is_undone_after_moves_and_only_the_ruling_that_the_judge_saw(game):
    game.do("basia", "add_time", seat=0, seconds=30)
    game.do("basia", "add_time", seat=1, seconds=300)
    game.step()
    with refused("stale"):
        game.do("basia", "undo_last", ruling=1)
    game.undo()
    assert game.view["clocks"] == [635_000, 600_000]
    line = game.run.view["record"][-1]
    assert (line["kind"], line["seconds"], line["signature"]["name"]) == ("undo", 300, "Pani Basia")
    game.take_back()
    assert game.view["clocks"] == [630_000, 600_000]


def test_an_undoing_never_runs_a_clock_out():
    game = Game("chinczyk")
    game.do("basia", "add_time", seat=0, seconds=60)
    game.world.wait(70)
    with refused("time_used"):
        game.undo()
    game.world.play(game.room, type="roll")
    game.undo()
    assert game.view["clocks"] == [30_000, 30_000]


def test_a_device_is_told_when_its_card_is_used_on_another(game):
    entry = game.view["seats"][0]["entry"]
    card = game.run.ask("desk")["people"][entry]["card"]

    def unseated():
        people = (game.first, game.second, "new phone", "observer")
        return [each for each in people if game.world.you(game.room, each)["unseated"]]

    game.world.do(T, "new phone", "claim_card", code=card)
    assert unseated() == [game.first]
    game.world.do(T, game.first, "claim_card", code=card)
    assert unseated() == ["new phone"]


def test_a_replay_opens_a_new_room_and_an_award_ends_the_match(game):
    game.step()
    game.run.judge("order_replay", cup=0, match=0, attempt=1)
    with refused("stale"):
        game.world.do(T, "basia", "order_replay", cup=0, match=0, attempt=1)
    assert game.view["phase"] == "cancelled"
    room = game.run.start(0)
    game.world.do(T, "basia", "award", cup=0, match=0, winner=1, reason="conduct")
    with refused("already_decided"):
        game.run.judge("award", cup=0, match=0, winner=0)
    view = game.world.view(room)
    assert view["seats"][view["outcome"]["winner"]]["entry"] == game.run.cup.podium[0] == 1


def test_players_and_other_rooms_have_no_judges_powers(game):
    for command, fields in [
        ("pause", {}),
        ("resume", {}),
        ("add_time", {"seat": 0, "seconds": 9}),
        ("take_back", {"decision": 0}),
        ("undo_last", {"ruling": 0}),
    ]:
        with refused("forbidden"):
            game.do(game.first, command, **fields)
    friendly = World()
    friendly.friendly({"game": "checkers"})
    with refused("forbidden"):
        friendly.do("r-1", "organiser", "pause")
    with refused("not_offered_here"):
        friendly.do("r-1", "a", "call_judge")


def test_a_break_stops_games_countdowns_and_calls():
    run = CupRun.drawn(7)
    playing, waiting = run.start(2), run.room(3)
    run.judge("set_break", cup=0, on_break=True)
    run.judge("walkover", cup=0, match=0, winner=run.pair(0)[0])
    run.world.absent = set(run.world.seated(playing))
    run.world.wait(3600)
    assert [match.status for match in run.matches()[1:4]] == ["pending", "playing", "called"]
    run.judge("set_break", cup=0, on_break=False)
    assert run.world.view(playing)["deadline"] - run.world.now == 600_000
    assert run.world.view(waiting)["deadline"] - run.world.now == 300_000
    assert run.matches()[1].status == "called"


def test_a_walkover_is_refused_if_the_pair_has_started_or_changed_meanwhile():
    run = CupRun.drawn(6)
    seen = [{"players": run.pair(match), "started": False} for match in range(3)]
    run.start(0)
    run.judge("swap", cup=0, places=[run.matches()[n].places[0] for n in (1, 2)])
    for match in (0, 1):
        with refused("stale"):
            run.judge("walkover", cup=0, match=match, winner=None, seen=seen[match])
    run.judge("walkover", cup=0, match=0, winner=None, seen=seen[0] | {"started": True})
    assert run.matches()[0].how == "walkover"


def test_a_head_judge_is_only_a_player_in_their_own_game():
    run = CupRun.drawn(2)
    run.judge("invite_judge", game="checkers", name="Basia")
    run.player(0, "accept_invitation", code=run.state.judges["checkers"].code)
    with refused("forbidden"):
        run.world.do(run.start(0), "p0", "add_time", seat=0, seconds=60)
