"""Writing a conversation down as it is held."""

import asyncio
import copy

from tests.compatibility.conversation import KEY
from tests.compatibility.matching import masked
from tests.compatibility.site import PATIENCE_SECONDS, token_of

_TIMES = {"now", "hold", "at", "spent", "wall", "deadline", "created", "clocks", "ends_at"}
_PHYSICS = {
    "poses",
    "frames",
    "frame_ms",
    "free_ms",
    "resistance",
    "feel",
    "out",
    "stopped",
    "dropped",
}
VARYING = _TIMES | _PHYSICS | {"seq", "revision", "address", "detail", "sentence"}
QUIET_SECONDS = 0.15


def lasting(value):
    """A table's `left` is a time, but an entry's is a list of cups."""
    if isinstance(value, dict):
        value = masked(value, {"left"}) if "overtime" in value else value
        return {key: lasting(each) for key, each in value.items()}
    return list(map(lasting, value)) if isinstance(value, list) else value


class Talk:
    def __init__(self, conversation):
        self.steps = []
        self._conversation = conversation
        self._written = {}

    def held(self, device, stream):
        return self._conversation.sockets[device].streams[stream]

    def view(self, device, stream):
        return self.held(device, stream)["view"]

    async def say(self, device, type, /, until=lambda: True, **fields):
        return await self._take({"from": device, "send": {"type": type, **fields}}, until)

    async def hello(self, *devices):
        for device in devices:
            key = {"key": KEY} if device == "organiser" else {}
            await self.say(device, "hello", version=1, token=token_of(device), **key)

    async def watch(self, stream, *devices):
        for device in devices:
            assert (await self.say(device, "watch", stream=stream))["type"] == "view"

    async def do(self, device, stream, type, /, refused=None, until=lambda: True, **fields):
        """Returns the stream. `refused` is the code that it must be refused with."""
        command, id = {"type": type, **fields}, str(len(self.steps))
        reply = await self.say(device, "do", id=id, stream=stream, command=command, until=until)
        assert reply.get("code") == refused, (command, reply)
        return reply["stream"]

    async def ask(self, device, stream, type, /, **fields):
        question, id = {"type": type, **fields}, str(len(self.steps))
        return (await self.say(device, "ask", id=id, stream=stream, question=question)).get(
            "answer"
        )

    async def http(self, path, body=None, key=False, loosen=lambda body: body):
        reply = await self._take({"path": path, "body": body, "key": key}, lambda: True)
        written = self.steps[-1]["reply"]
        written["body"] = loosen(written["body"])
        return reply["body"]

    async def download(self, path):
        """Off the record."""
        return (await self._conversation.site.download(path, key=True))[2].decode()

    async def expect_push(self, device, stream, type):
        """Adds the latest `presence` or `odds` to what the last step leads to."""
        await asyncio.sleep(0.5)
        pushed = self.steps[-1]["leads_to"].setdefault(device, {}).setdefault(stream, {})
        pushed[type] = masked(self.held(device, stream)[type], VARYING)

    async def _take(self, step, until):
        reply = await self._conversation.take(step)
        async with asyncio.timeout(PATIENCE_SECONDS):
            before = None
            while not until() or before != self._views():
                before = self._views()
                await asyncio.sleep(QUIET_SECONDS)
        leads_to = {}
        for (device, stream, part), value in before.items():
            if self._written.get((device, stream, part)) != value:
                leads_to.setdefault(device, {}).setdefault(stream, {})[part] = value
        self._written = before
        written = {"reply": masked(lasting(reply), VARYING), "leads_to": leads_to}
        self.steps.append(copy.deepcopy(step) | written)
        return reply

    def _views(self):
        return {
            (device, stream, part): masked(lasting(held[part]), VARYING)
            for device, streams in self._conversation.held().items()
            for stream, held in streams.items()
            for part in ("view", "you")
            if part in held
        }
