"""The shortcut for moves and pings accepts nothing that the general steps read otherwise."""

from random import Random

import msgpack
import pytest

from server.web.socket import decoding

STROKE = {"level": 17, "slot": 2, "direction": -1, "distance": 100, "speed": 400, "force": 40}
MOVES = (
    {"type": "move_piece", "move": "c3:e5:g7"},
    {"type": "roll"},
    {"type": "stroke", **STROKE},
)
COMMANDS = (
    *({"type": "play", "decision": 1000, "move": move} for move in MOVES),
    {"type": "answer_tie", "accept": True},
)
SOUND = (
    *({"type": "do", "id": "i" * 64, "stream": "r-abcdefghijkl", "command": c} for c in COMMANDS),
    {"type": "ping", "strict": True},
)
ODD = (None, True, -1, 1, 1.0, 2**63, "", "1", "t-a", "do", "ż" * 65, b"x", [], ["roll"], {})


def meaning(message):
    if message.__struct_config__.tag == "do":
        return message.id, *decoding.route(message, "key")
    return message


def by_the_general_steps(frame):
    return meaning(decoding.validated(decoding.decode(frame), decoding.CLIENT_MESSAGE))


def reshaped(message):
    """The message with one field, at any depth, dropped, added or given an odd value."""
    yield message | {"extra": 1}
    for name, value in message.items():
        yield {key: each for key, each in message.items() if key != name}
        for other in (*ODD, *(reshaped(value) if isinstance(value, dict) else ())):
            yield message | {name: other}


def garbled(frame, random):
    at = random.randrange(len(frame) + 1)
    return frame[:at] + random.randbytes(random.randrange(3)) + frame[at + random.randrange(3) :]


@pytest.mark.parametrize("message", SOUND)
def test_the_shortcut_agrees_with_the_general_steps(message):
    sound, random = msgpack.packb(message), Random(1)
    frames = [*map(msgpack.packb, reshaped(message))]
    frames += (garbled(sound, random) for _ in range(3000))
    taken = {frame: quick for frame in (sound, *frames) if (quick := decoding.frequent(frame))}
    assert sound in taken
    assert 1 < len(taken) < len(set(frames))
    for frame, quick in taken.items():
        assert meaning(quick) == by_the_general_steps(frame)


@pytest.mark.parametrize("depth", [decoding.FREQUENT_BYTES - 4, 60_000])
def test_the_shortcut_passes_over_deep_nesting(depth):
    assert decoding.frequent(b"\x81\xa1x" + b"\x91" * depth + b"\x00") is None
