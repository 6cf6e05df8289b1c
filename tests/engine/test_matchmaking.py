from tests.engine.world import World

QUEUE = "q-1"


def queue(people, seed=0):
    world = World(seed)
    for person in people:
        world.do(QUEUE, person, "seek", name=person, rules={"game": "checkers"})
    return world


def opponent(world, person):
    room = world.you(QUEUE, person)["room"]
    return room and next(other for other in world.seated(room) if other != person)


def test_pairs_are_drawn_at_random():
    opponents = set()
    for seed in range(30):
        world = queue("abcd", seed)
        world.wait(1)
        assert all(opponent(world, opponent(world, person)) == person for person in "abcd")
        opponents.add(opponent(world, "a"))
    assert opponents == set("bcd")


def test_nobody_is_paired_with_themselves():
    world = queue("aa")
    world.wait(5)
    assert world.you(QUEUE, "a") == {"waiting": True, "room": None}


def test_someone_who_left_or_vanished_is_never_paired():
    world = queue("abc")
    world.do(QUEUE, "b", "leave_queue")
    world.absent = {"c"}
    world.wait(60)
    world.absent = set()
    world.wait(5)
    assert [opponent(world, person) for person in "abc"] == [None, None, None]
    assert world.view(QUEUE) == {"waiting": 1}


def test_old_pairings_are_forgotten():
    world = queue("ab")
    world.wait(1)
    assert opponent(world, "a") == "b"
    world.wait(300)
    assert not world.state(QUEUE).paired


def queue_for_four(people):
    world, rules = World(), {"game": "chinczyk", "classic": {"players": 4}}
    for person in people:
        world.do(QUEUE, person, "seek", name=person, rules=rules)
    return world


def test_a_game_for_four_starts_when_it_is_full_or_with_bots_after_twenty_seconds():
    world = queue_for_four("abcdef")
    world.wait(19)
    assert world.view(QUEUE) == {"waiting": 2, "bots_at": 20_000}
    world.wait(1)
    rooms = {world.you(QUEUE, person)["room"] for person in "abcdef"}
    bots = [[seat["bot"] for seat in world.view(room)["seats"]] for room in rooms]
    assert sorted(bots, key=any) == [[None] * 4, [None, None, "easy", "easy"]]


def test_somebody_who_waits_alone_is_given_no_bots():
    world = queue_for_four("a")
    world.wait(60)
    assert world.you(QUEUE, "a") == {"waiting": True, "room": None}
