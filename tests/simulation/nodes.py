"""A simulated server: the real store client, hub, waker, jobs and sessions."""

import asyncio
import contextvars
from functools import partial

from server.node import working
from server.store.interface import Unavailable
from server.store.redis.store import RedisStore
from server.web.limits import limits
from server.web.limits.addresses import LOCAL, ClientAddress
from server.web.limits.capacity import Capacity
from server.web.limits.guesses import GuessLimiter
from server.web.limits.per_socket import SocketLimits
from server.web.metrics import Metrics
from server.web.public_address import PublicAddress
from server.web.socket.session import Session, SessionServices
from server.work.pool import WorkFailed
from tests.simulation.loop import OWNER
from tests.simulation.network import FakeLink


class InlineWorkers:
    waiting = bot_jobs = 0

    def __init__(self, faults):
        self.urgent = self.practice = self.quick = self.search = self.slow = self.pairing = self
        self._faults = faults

    async def run(self, function, *arguments):
        await asyncio.sleep(self._faults.delay())
        if self._faults.strikes("worker died", 3):
            raise WorkFailed("a worker died")
        return function(*arguments)

    async def close(self):
        pass


class Node:
    def __init__(self, world):
        self.dead = False
        self.services = None
        """None unless it takes sockets."""
        self.cut_off_until = 0
        self.wall_error = world.random.uniform(-300, 300)
        self._world = world
        self._steps_left = 0
        self._tasks = {}
        self._sockets = {}
        self._stopping = asyncio.Event()
        self._context = contextvars.Context()
        self._context.run(OWNER.set, self)
        self._context.run(asyncio.create_task, self._run())

    def adopt(self, task):
        self._tasks[task] = None
        task.add_done_callback(self._ended)
        if self.dead:
            task.cancel()

    def _ended(self, task):
        del self._tasks[task]
        error = None if task.cancelled() else task.exception()
        if isinstance(error, BaseExceptionGroup):
            _, error = error.split(Unavailable)
        passing = getattr(error, "code", None) == "storage_unavailable"
        if error and not (self.dead or passing or isinstance(error, Unavailable)):
            self._world.loop.errors.append(error)

    def accept(self, socket, actor):
        self._sockets[socket] = None
        self._context.copy().run(asyncio.create_task, self._serve(socket, actor, self.services))

    def stop(self):
        """Drains the node, as SIGTERM does."""
        self._stopping.set()

    def kill_after(self, steps):
        self._steps_left = steps
        self._world.loop.about_to_die = self

    def stepped(self):
        self._steps_left -= 1
        if self._steps_left < 0:
            self._world.loop.about_to_die = None
            self.kill()

    def kill(self):
        """Nothing leaves a dead node, so the unwinding of its tasks changes nothing."""
        if not self.dead:
            self.dead = True
            self._close_sockets()
            for task in list(self._tasks):
                task.cancel()
            self._world.lost(self)

    def _close_sockets(self):
        self.services = None
        for socket in self._sockets:
            socket.close()

    async def _run(self):
        world = self._world
        start, rate = world.random.uniform(0, 1e6), world.random.uniform(0.999, 1.001)
        connect = partial(FakeLink, world.redis, world.faults, self)
        try:
            store = await RedisStore.open(connect, steady=lambda: start + rate * world.loop.now)
        except Unavailable:
            self.kill()
            return
        store.append_all = partial(world.ledger.appending, store.append_all)
        async with working(store, world.fresh_seed, InlineWorkers(world.faults)) as (hub, lobby):
            cards, public = GuessLimiter(limits.WRONG_CARDS), PublicAddress(hub, None)
            self.services = SessionServices(hub, lobby, Metrics(hub), Capacity(hub), cards, public)
            await self._stopping.wait()
            self._close_sockets()
        self.kill()

    async def _serve(self, socket, actor, services):
        session = Session(actor, socket, SocketLimits(ClientAddress(LOCAL)), services, pings=False)
        while (frame := await socket.inbox.get()) and self.services:
            await session.receive(frame, True)
        del self._sockets[socket]
        session.close()
