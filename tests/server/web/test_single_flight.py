import asyncio
from types import SimpleNamespace

import pytest

from engine.refusal import Refusal
from server.web import single_flight
from server.web.single_flight import SingleFlight
from tests.server.wire import eventually


class Work:
    """Answers with the number of its run, once the test lets it."""

    def __init__(self, flights):
        self.started, self.may_end = [], asyncio.Event()
        self._flights = flights

    def ask(self, key):
        async def work():
            self.started.append(key)
            number = len(self.started)
            await self.may_end.wait()
            return number

        return asyncio.create_task(self._flights.run(key, work))


async def test_callers_join_a_running_flight_and_one_flight_too_many_is_refused():
    work = Work(SingleFlight(most=2, too_many="busy"))
    asked = [work.ask("a"), work.ask("b")]
    await eventually(lambda: work.started == ["a", "b"])
    asked.append(work.ask("a"))
    with pytest.raises(Refusal, match="too_fast: busy"):
        await work.ask("c")
    work.may_end.set()
    assert await asyncio.gather(*asked) == [1, 2, 1]
    assert await work.ask("a") == 3


async def test_only_the_latest_answers_are_kept():
    work = Work(SingleFlight(keep=2))
    work.may_end.set()
    for key in "abacab":
        await work.ask(key)
    assert work.started == list("abcb")


async def test_in_line_nobody_gets_an_answer_that_was_begun_before_they_asked():
    work = Work(SingleFlight(one_at_a_time=True, most=2, too_many="busy"))
    asked = [work.ask("a")]
    await eventually(lambda: work.started)
    asked += [work.ask("a"), work.ask("b"), work.ask("a")]
    with pytest.raises(Refusal, match="busy"):
        await work.ask("c")
    assert work.started == ["a"]
    work.may_end.set()
    assert await asyncio.gather(*asked) == [1, 2, 3, 2]


async def test_the_line_rests_in_proportion_to_the_last_flight(monkeypatch):
    clock, pauses = SimpleNamespace(now=0, monotonic=lambda: clock.now), []

    async def sleep(seconds):
        pauses.append(seconds)

    async def work():
        clock.now += 3

    monkeypatch.setattr(single_flight, "time", clock)
    monkeypatch.setattr(asyncio, "sleep", sleep)
    flights = SingleFlight(one_at_a_time=True, rest=4)
    for key in "ab":
        await flights.run(key, work)
    assert pauses == [0, 12]
