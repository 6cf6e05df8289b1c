"""An event loop whose clock jumps to the next timer, so that waiting costs nothing."""

import asyncio
import contextvars
import heapq
from collections import deque

OWNER = contextvars.ContextVar("owner", default=None)
"""The node that a task or a callback belongs to."""


class Step:
    __slots__ = ("arguments", "callback", "context")

    def __init__(self, callback, arguments, context):
        self.callback = callback
        self.arguments = arguments
        self.context = contextvars.copy_context() if context is None else context

    def cancel(self):
        self.callback = None


class VirtualLoop(asyncio.AbstractEventLoop):
    def __init__(self):
        self.now = 0.0
        self.errors = []
        self.about_to_die = None
        """A node that is told of each of its steps, so that it can die between any two."""
        self._ready = deque()
        self._timers = []
        self._timers_made = 0

    def run(self, coroutine):
        asyncio._set_running_loop(self)
        try:
            main, ready = self.create_task(coroutine), self._ready
            while ready or not main.done():
                if ready:
                    step = ready.popleft()
                else:
                    when, _, step = heapq.heappop(self._timers)
                    self.now = max(self.now, when)
                if step.callback:
                    self._take(step)
            return main.result()
        finally:
            asyncio._set_running_loop(None)

    def _take(self, step):
        try:
            step.context.run(step.callback, *step.arguments)
        except Exception as error:
            self.errors.append(error)
        if self.about_to_die and step.context.get(OWNER) is self.about_to_die:
            self.about_to_die.stepped()

    def time(self):
        return self.now

    def call_soon(self, callback, *arguments, context=None):
        self._ready.append(step := Step(callback, arguments, context))
        return step

    def call_later(self, delay, callback, *arguments, context=None):
        return self.call_at(self.now + delay, callback, *arguments, context=context)

    def call_at(self, when, callback, *arguments, context=None):
        self._timers_made += 1
        step = Step(callback, arguments, context)
        heapq.heappush(self._timers, (when, self._timers_made, step))
        return step

    def create_future(self):
        return asyncio.Future(loop=self)

    def create_task(self, coroutine, **options):
        task = asyncio.Task(coroutine, loop=self, **options)
        if owner := OWNER.get():
            owner.adopt(task)
        return task

    def call_exception_handler(self, context):
        """Only the garbage collector calls this, at moments that no seed decides."""

    def get_debug(self):
        return False
