import hashlib
import hmac
from collections import Counter

from engine.chance import Chance
from tests.engine.tournament.cups import CupRun
from tests.engine.world import World


def value(seed, salt, counter, bound):
    """Written from docs/programmer/fairness.md, without the engine."""
    digest = hmac.digest(bytes.fromhex(seed), f"{salt}|{counter}".encode(), "sha256")
    return int.from_bytes(digest) % bound


def test_every_roll_is_recomputed_from_the_record():
    world = World()
    world.do("r-1", "a", "invite_friend", name="Ala", rules={"game": "chinczyk"})
    world.do("r-1", "b", "sit", name="Bartek")
    sealed = world.view("r-1")["chance"]
    world.do("r-1", "b", "ready", entropy="bbbb")
    world.do("r-1", "a", "ready", entropy="aaaa")
    world.wait(120)
    assert sealed["seed"] is None
    assert world.view("r-1")["chance"]["seed"] is None
    world.wait(3600)

    view = world.view("r-1")
    seed, salt = view["chance"]["seed"], view["chance"]["salt"]
    rolls = [p["play"]["die"] for p in view["history"] if p["play"]["type"] == "rolled"]
    assert salt == "aaaa|bbbb"
    assert hashlib.sha256(bytes.fromhex(seed)).hexdigest() == sealed["commitment"]
    assert len(rolls) >= 9
    assert rolls == [value(seed, salt, n + 1, 6) + 1 for n in range(len(rolls))]
    assert view["seats"][0]["name"] == ["Ala", "Bartek"][value(seed, salt, 0, 2)]


def test_the_draw_is_recomputed_from_the_record():
    run = CupRun(9)
    sealed = run.view["cups"][0]["commitment"]
    run.judge("draw", cup=0, phrase="żyrafa")
    lot = run.view["record"][0]["lot"]
    hat = list(range(9))
    order = [hat.pop(value(lot["seed"], "żyrafa", n, len(hat))) for n in range(9)]
    assert hashlib.sha256(bytes.fromhex(lot["seed"])).hexdigest() == sealed
    assert lot["order"] == order
    assert run.pair(0) == order[:2]
    assert run.view["cups"][0]["commitment"] != sealed


def test_faces_and_orders_are_even():
    faces = Counter(Chance("00" * 32, "salt").below(6, n) for n in range(12_000))
    orders = Counter(tuple(Chance("00" * 32, str(n)).shuffled("abc")) for n in range(12_000))
    for counts in (faces, orders):
        assert len(counts) == 6
        assert sum((count - 2000) ** 2 / 2000 for count in counts.values()) < 20.5  # χ², p = 0.001
