"""Feeds a real server mangled messages and files: `python -m tests.server.web.fuzz --rounds 1000`.

It runs under a cap on memory and CPU time, which its workers inherit. A seed repeats the inputs.
"""

import argparse
import asyncio
import copy
import json
import logging
import re
import resource
import sys
import tempfile
from collections import Counter
from itertools import chain
from pathlib import Path
from random import Random
from typing import get_args

import msgpack

from engine.refusal import Code, MoveCode
from server.node import running
from server.web.limits import limits
from server.web.limits.token_bucket import RateLimit
from tests.playing import CHECKERS, CHINCZYK
from tests.server.files.roster.reading import SAMPLES, unzipped, zipped
from tests.server.web import test_access
from tests.server.web.cast import AT_TABLE, assembled
from tests.server.wire import fetch

MOST_BYTES = 2 * 2**30
NUMBERS = [0, 1, 2, 3, -1, 99, 2**31, 2**31 + 1, 2**53, 2**63 - 1, -(2**63), 2**64 - 1]
TEXTS = ["", " ", "a1", "c3-d4", "jenga", "\0", "\u200d", "²", "(2)", "ż" * 200, "0001-01-01"]
VALUES = [*NUMBERS, *TEXTS, None, True, 1.5, [], [0], [0, 0], [[]], {}, {"": 0}, {"type": None}]
ONLY_MSGPACK = [b"x", float("nan"), msgpack.ExtType(1, b""), msgpack.Timestamp(0), {b"type": 1}]
PIECES = [
    *(each.encode() for each in '"\n\r\t;,:-x[]{}()<>$%*\\\0²ż'),
    *(b"9" * 5000, b"(" * 200, b"\xff\xfe", b"\xef\xbb\xbf", b"\xed\xa0\x80", b"1-0", b"99..."),
    *(b'[FEN "W:W1-50:BK', b'[GameType "21,B,10,10,N1,0"]', b"0000-00-00", b"1e999", b"&#0;"),
]
RULES = [
    CHECKERS | {"moves": "english", "capture": "huff", "clock": {"seconds": 60, "increment": 1}},
    CHINCZYK,
    {"game": "jenga", "choose_seconds": 60, "warning_seconds": 5},
]
MARKS = {"remote": False, "no_phone": True, "table": 1, "on_break": False, "more_time": True}
FULLER = {
    "set_up_cup": {"cup": 2, "setup": {"rules": RULES[0], "starts_at": 1, "ready_seconds": 60}},
    "configure": {"name": "T", "short_names": True, "approval": True, "tables": {"jenga": 1}},
    "add_entries": {"people": [{"name": "I K", "cups": [1], "born": "2015-03-02", "group": "4a"}]},
    "update_entry": {"name": "O L", "cups": [0, 2], "approved": True, "marks": MARKS},
    "mark_present": {"entries": [0, 1]},
    "ready": {"entropy": "a", "colour": "red", "age": 9},
}
"""The optional fields, which the rows of test_access.py leave out."""
GAMES = [
    b'[Event "A"]\n[GameType "25"]\n[FEN "W:Wb6,Ka1:Bc7,f6"]\n1. b6:d8:g5 {a note} 1-0\n',
    b'[GameType "21"]\n1. 11-15 23-19 (1... 22-18 2. 15x22 $3) 2. 8-11! 22-17 1/2-1/2\n',
]


def places(value):
    """Every container in the value, with each of its keys."""
    keys = value if isinstance(value, dict) else range(len(value)) if type(value) is list else ()
    return [each for key in keys for each in [(value, key), *places(value[key])]]


def mangled(value, random, odd):
    value = copy.deepcopy(value)
    for _ in range(random.choice([1, 1, 1, 2, 4])):
        if not (spots := places(value)):
            break
        parent, key = random.choice(spots)
        alike = {int: NUMBERS, str: TEXTS}.get(type(parent[key]), odd)
        other, other_key = random.choice(spots)
        choices = [random.choice(alike)] * 3 + [random.choice(odd), other[other_key]]
        if random.random() < 0.1:
            del parent[key]
        else:
            parent[key] = copy.deepcopy(random.choice(choices))
    return value


def damaged(data, random):
    if data.startswith(b"PK") and random.random() < 0.7:
        parts = unzipped(data)
        name = random.choice(
            [name for name in parts if re.search("content|sheet|book|shared", name)]
        )
        return zipped(parts | {name: damaged(parts[name], random)})
    data = bytearray(data)
    for _ in range(random.randint(1, 4)):
        at, length = random.randrange(len(data) + 1), random.choice([0, 1, 1, 3, 20])
        repeated = data[at : at + 40] * random.choice([2, 50])
        data[at : at + length] = random.choice(
            [b"", random.randbytes(length), repeated, *random.sample(PIECES, 3)]
        )
    return bytes(data)


class Fuzzer(logging.Handler):
    def __init__(self, cast, seed):
        super().__init__(logging.ERROR)
        self.cast, self.node, self.random = cast, cast.node, Random(seed)
        self.outcomes, self.faults, self.input = Counter(), [], None

    def emit(self, record):
        self.faults.append(f"{self.format(record)}\nafter {self.input!r:.600}")

    def note(self, target, outcome):
        self.outcomes[f"{target} {outcome}"] += 1
        known = chain(["result"], get_args(Code), *MoveCode.__subclasses__())
        if outcome == "server_error" or outcome not in known:
            self.faults.append(f"{target}: {outcome} for {self.input!r:.600}")

    async def request(self, target, path, body=None):
        answer = await fetch(self.node, path, body, self.node.key)
        named = answer.status >= 400 and answer.headers["Content-Type"] == "application/json"
        self.note(target, answer.json["code"] if named else answer.status < 300 and "result")
        return answer

    async def wire(self, rounds):
        random, scenes = self.random, {}
        rows = (
            test_access.TOURNAMENT + test_access.ROOM + test_access.FOUNDING + test_access.QUESTIONS
        )
        for number in range(rounds):
            if number % 400 == 0:
                scenes = {}
            row = random.choice(rows)
            if row.scene not in scenes:
                scenes[row.scene] = await row.scene(self.cast)
            if row.type != "delete_tournament":
                role = random.choice(sorted(row.may) or ["observer"])
                await self.exchange(self.cast[role], self.frame(row, scenes[row.scene], number))

    def frame(self, row, scene, number):
        random, odd = self.random, VALUES + ONLY_MSGPACK
        stream = scene.room if row in test_access.ROOM else scene.tournament
        fields = test_access.filled(row.fields, self.cast.state(stream))
        if random.random() < 0.5:
            fields |= {"rules": random.choice(RULES)} if "rules" in fields else {}
            fields |= FULLER.get(row.type, {})
        command = mangled(fields, random, odd) | {"type": row.type}
        message = {"id": str(number), "stream": None if row in test_access.FOUNDING else stream}
        if row in test_access.QUESTIONS:
            message |= {"type": "ask", "question": command}
        else:
            message |= {"type": "do", "command": command}
        luck = random.random()
        if luck < 0.1:
            watch = {"type": random.choice(["watch", "unwatch"]), "stream": stream, "seq": 1}
            message = mangled(random.choice([message, watch]), random, odd)
        return damaged(msgpack.packb(message), random) if luck > 0.85 else msgpack.packb(message)

    async def exchange(self, socket, frame):
        self.input = frame
        socket.heard.clear()
        await socket.socket.send(frame)
        await socket.ping()
        try:
            owed = msgpack.unpackb(frame)["type"] in ("do", "ask")
        except (ValueError, TypeError, LookupError):
            owed = True
        answers = [each for each in socket.heard if each["type"] in ("ack", "answer", "refused")]
        if owed and not answers:
            answers = [await socket.receive("ack", "answer", "refused")]
        self.note("wire", answers[-1].get("code", "result") if answers else "result")

    async def roster(self, rounds):
        files = [path.read_bytes() for path in sorted(SAMPLES.glob("[a-z]*"))]
        for number in range(rounds):
            if number % 100 == 0:
                path = f"/api/tournaments/{await self.cast.entries()}"
            self.input = damaged(self.random.choice(files), self.random)
            await self.request("roster", f"{path}/roster?store={number}", self.input)
        await self.request("roster", f"{path}/results.xlsx")

    async def pdn(self, rounds):
        _, room = await self.cast.playing()
        games = [*GAMES, (await fetch(self.node, f"/api/rooms/{room}/game.pdn")).body]
        for _ in range(rounds):
            self.input = damaged(b"".join(self.random.choices(games, k=2)), self.random)
            query = self.random.choice(
                ["", "?rules=brazilian", "", "?game=2", "?game=1&rules=english"]
            )
            await self.request("pdn", f"/api/pdn{query}", self.input)

    async def transfer(self, rounds):
        """What is accepted must also be fit to show, to command and to delete."""
        organiser, (stream, room) = self.cast["organiser"], await self.cast.calling()
        await organiser.give(stream, "add_entries", **FULLER["add_entries"])
        await organiser.give(stream, "draw", cup=AT_TABLE)
        path = f"/api/tournaments/{stream}"
        exported = (await fetch(self.node, f"{path}/export", key=self.node.key)).body
        whole = json.loads(exported)
        await self.delete(stream)
        for _ in range(rounds):
            file, luck = copy.deepcopy(whole), self.random.random()
            events = file["streams"][self.random.choice([stream, stream, room])]
            at = self.random.randrange(len(events))
            self.input = events[at] = mangled(events[at], self.random, VALUES)
            if luck < 0.1:
                self.input = file = mangled(whole | {"streams": {}}, self.random, VALUES)
            body = damaged(exported, self.random) if luck > 0.9 else json.dumps(file).encode()
            if (await self.request("transfer", "/api/tournaments", body)).status == 201:
                for use in (f"{path}/results.xlsx", f"/api/streams/{room}"):
                    await self.request("imported", use)
                answer = await organiser.ask(stream, {"type": "desk"})
                self.note("imported", answer.get("code", "result"))
                await self.delete(stream)

    async def delete(self, stream):
        await self.cast["organiser"].give(stream, "delete_tournament")
        while await self.node.hub.store.read(stream, 0):  # noqa: ASYNC110
            await asyncio.sleep(0.002)


TARGETS = {"wire": 10, "roster": 1, "pdn": 0.5, "transfer": 0.5}
"""How many inputs of each kind a round sends."""


async def run(seed, rounds, targets):
    limits.MESSAGES = RateLimit(10**6, 10**6)
    limits.TOURNAMENTS = 10**6
    limits.WRONG_CARDS = RateLimit(10**6, 10**6)
    with tempfile.TemporaryDirectory() as folder:
        seeds = Random(seed)
        server = running("127.0.0.1", 0, Path(folder), lambda _: seeds.randbytes(32).hex())
        async with server as node, assembled(node) as cast:
            node.hub.workers.slow._niceness = 0  # or a busy machine would starve the PDN reader
            fuzzer = Fuzzer(cast, seed)
            logging.getLogger().addHandler(fuzzer)
            for target in targets:
                try:
                    await getattr(fuzzer, target)(int(rounds * TARGETS[target]))
                except Exception:  # a closed socket, most likely: the log says why
                    logging.exception("%s could not go on", target)
                    break
    return fuzzer


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--rounds", type=int, default=100)
    parser.add_argument("--cpu-seconds", type=int, default=120)
    parser.add_argument("--only", choices=TARGETS)
    given = parser.parse_args()
    resource.setrlimit(resource.RLIMIT_DATA, (MOST_BYTES, MOST_BYTES))
    resource.setrlimit(resource.RLIMIT_CPU, (given.cpu_seconds, given.cpu_seconds))
    fuzzer = asyncio.run(run(given.seed, given.rounds, [given.only] if given.only else TARGETS))
    print(*fuzzer.faults, sep="\n\n", end="", file=sys.stderr)
    print(json.dumps(dict(sorted(fuzzer.outcomes.items()))))
    sys.exit(bool(fuzzer.faults))


if __name__ == "__main__":
    main()
