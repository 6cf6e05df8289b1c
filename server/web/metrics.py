"""One node's Prometheus metrics. Gauges are read at the scrape, so they cost nothing before."""

import asyncio
import time
from bisect import bisect_left
from collections.abc import Callable
from functools import partial
from itertools import accumulate
from operator import attrgetter

from prometheus_client import (
    CollectorRegistry,
    Counter,
    Gauge,
    Metric,
    ProcessCollector,
    generate_latest,
)
from prometheus_client.core import HistogramMetricFamily
from prometheus_client.registry import Collector

from server.live.hub import Hub

CONTENT_TYPE = "text/plain; version=0.0.4; charset=utf-8"
LAG_SAMPLE_SECONDS = 0.1
_BUCKET_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)


class _Histogram(Collector):
    """A histogram for one thread. The library's own takes two locks for every command."""

    def __init__(self, name: str, meaning: str) -> None:
        self._name, self._meaning = name, meaning
        self._counts = [0] * (len(_BUCKET_SECONDS) + 1)
        self._sum = 0.0
        self._created = time.time()

    def observe(self, seconds: float) -> None:
        self._counts[bisect_left(_BUCKET_SECONDS, seconds)] += 1
        self._sum += seconds

    def collect(self) -> list[Metric]:
        bounds = [*(str(float(bound)) for bound in _BUCKET_SECONDS), "+Inf"]
        buckets = list(zip(bounds, accumulate(self._counts), strict=True))
        family = HistogramMetricFamily(self._name, self._meaning, buckets, self._sum)
        family.add_sample(f"{self._name}_created", {}, self._created)
        return [family]


class Metrics:
    def __init__(self, hub: Hub) -> None:
        registry = self._registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.command_seconds = _Histogram(
            "plansza_command_seconds", "From a command's arrival to its answer, storing included"
        )
        self._lag = _Histogram("plansza_loop_lag_seconds", "How late the event loop ran a timer")
        registry.register(self.command_seconds)
        registry.register(self._lag)
        self._refusals = Counter(
            "plansza_refusals", "Refusals on sockets and over HTTP", ["code"], registry=registry
        )
        queues = Gauge(
            "plansza_worker_queue", "Jobs queued or running", ["lane"], registry=registry
        )
        for name in ("urgent", "practice", "quick", "search", "slow", "pairing"):
            queues.labels(name).set_function(partial(attrgetter(f"{name}.waiting"), hub.workers))
        self.gauge("streams", "Streams in this node's memory", lambda: len(hub))
        self.gauge("store_failing", "1 while nothing can be stored", lambda: hub.store.failing)

    def gauge(self, name: str, meaning: str, read: Callable[[], float]) -> None:
        Gauge(f"plansza_{name}", meaning, registry=self._registry).set_function(read)

    def refused(self, code: str) -> None:
        self._refusals.labels(code).inc()

    def exposition(self) -> bytes:
        return generate_latest(self._registry)

    async def watch_loop(self) -> None:
        """Measures the event loop's lag, as the lateness of a repeating timer."""
        loop = asyncio.get_running_loop()
        while True:
            due = loop.time() + LAG_SAMPLE_SECONDS
            await asyncio.sleep(LAG_SAMPLE_SECONDS)
            self._lag.observe(max(0, loop.time() - due))
