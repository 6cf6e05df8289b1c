"""`python own_checker.py FILE`: a checker written from docs/programmer/fairness.md alone.

It checks commitments, salts, online first moves, rolls, lots and knockout brackets, but no moves.
"""

import hashlib
import hmac
import itertools
import json
import sys
from pathlib import Path


def expect(found, due, what):
    if found != due:
        sys.exit(f"{what}: found {found}, expected {due}")


def value(seed, salt, n, bound):
    key = bytes.fromhex(seed)
    digest = hmac.digest(key, f"{salt}|{n}".encode(), "sha256")
    while int.from_bytes(digest, "big") >= 2**256 - 2**256 % bound:
        digest = hmac.digest(key, digest, "sha256")
    return int.from_bytes(digest, "big") % bound


def check_seed(of):
    expect(of["commitment"], hashlib.sha256(bytes.fromhex(of["seed"])).hexdigest(), "commitment")


def check_game(game):
    check_seed(game)
    if game["first"] is None:
        return
    seed, salt = game["seed"], game["salt"]
    expect(salt, "|".join(player["entropy"] for player in game["players"]), "salt")
    if game["first_by"] == "lot":
        orders = list(itertools.permutations(range(len(game["players"]))))
        drawn = list(orders[value(seed, salt, 0, len(orders))])
        expect([game["first"], game.get("seating", drawn)], [drawn[0], drawn], "first move")
    plays = [step["play"] for step in game["log"] if step["type"] == "moved"]
    for n, roll in enumerate((play for play in plays if play["type"] == "rolled"), 1):
        expect(roll["die"], value(seed, salt, n, 6) + 1, f"roll {n}")


def check_lot(lot):
    check_seed(lot)
    hat = sorted(lot["among"])
    order = [hat.pop(value(lot["seed"], lot["phrase"], n, len(hat))) for n in range(len(hat))]
    expect(lot["order"], order, "order")


def check_cup(cup):
    places, matches, is_knockout = [], [], cup.get("format", "knockout") == "knockout"

    def add(to, item):
        to.append(item)
        return len(to) - 1

    def seat(entry):
        return add(places, ("entry", entry))

    def knockout(a, b):
        return add(places, ("feeder", add(matches, [a, b])))

    def holder(side):
        return ("entry", side["entry"]) if side["feeder"] is None else ("feeder", side["feeder"])

    def source(of):
        return ("entry", of["entry"]) if of["type"] == "drawn" else ("feeder", of["match"])

    for step in cup["log"]:
        if step["type"] == "rewound" and is_knockout:
            del places[step["places_kept"] :], matches[step["matches_kept"] :]
            places += [source(place["source"]) for place in step["places"]]
            matches += [match["places"] for match in step["matches"]]
            for place, of in step["new_sources"]:
                places[place] = source(of)
        if step["type"] != "noted":
            continue
        note = step["note"]
        kind, lot = note["kind"], note["lot"]
        if lot:
            check_lot(lot)
        if not is_knockout:
            continue
        if kind == "draw":
            count, hat = len(lot["order"]), iter(lot["order"])
            k = max(count // 3, 1).bit_length() - 1
            size = min(count, 3 << k)
            twos = {(i % 3 << k) + int(f"{i // 3:0{k}b}"[::-1], 2) for i in range(count - size)}
            level = [
                knockout(seat(next(hat)), seat(next(hat))) if n in twos else seat(next(hat))
                for n in range(size)
            ]
            while len(level) > 3:
                level = [knockout(a, b) for a, b in zip(level[::2], level[1::2], strict=True)]
            matches += map(list, itertools.combinations(level, 2))
        elif kind == "redraw":
            for target, held in zip(
                sorted(lot["among"]), [places[n] for n in lot["order"]], strict=True
            ):
                places[target] = held
        elif kind == "swap":
            a, b = {
                s["place"]
                for pair in note["after"]
                for s in pair
                if holder(s) != places[s["place"]]
            }
            places[a], places[b] = places[b], places[a]
        elif kind == "late_entry" and lot:
            pair = [seat(places[lot["order"][0]][1]), seat(note["entries"][0])]
            places[lot["order"][0]] = ("feeder", add(matches, pair))
        elif kind == "late_entry":
            third = seat(note["entries"][0])
            matches += [[0, third], [1, third]]
    for n, pair in enumerate(matches):
        sides = cup["matches"][n]["sides"]
        expect([holder(side) for side in sides], [places[place] for place in pair], f"match {n}")


record = json.loads(Path(sys.argv[1]).read_bytes())
tournament = record.get("tournament") or {"cups": [], "games": [record["game"]]}
for cup in tournament["cups"]:
    check_cup(cup)
for game in tournament["games"]:
    check_game(game)
print("All correct")
