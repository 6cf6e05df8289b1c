from server.store.clock import HOLD_MS, LEAD_MS, LocalClock, RedisClock


class Times:
    steady = wall = 0.0

    def clock(self, stored):
        return LocalClock(stored, lambda: self.steady, lambda: self.wall)

    def run(self, seconds, clock=None):
        """Time passes, with heartbeats if a clock is given."""
        for _ in range(int(seconds * 2)):
            self.steady += 0.5
            self.wall += 0.5
            if clock:
                clock.confirm(clock.now())


def test_after_a_restart_game_time_resumes_where_it_stood_and_holds():
    times = Times()
    clock = times.clock(5_000)
    times.run(HOLD_MS / 1000, clock)
    assert clock.now() == 5_000
    times.run(3, clock)
    assert clock.now() == 8_000


def test_game_time_stops_while_nothing_can_be_stored():
    times = Times()
    clock = times.clock(None)
    times.run(10, clock)
    times.run(600)
    assert clock.now() == 10_000 + LEAD_MS
    times.run(HOLD_MS / 1000, clock)
    assert clock.now() == 10_000 + LEAD_MS
    times.run(1.5, clock)
    assert clock.now() == 11_000 + LEAD_MS


def test_game_time_holds_after_the_laptop_has_slept():
    times = Times()
    clock = times.clock(None)
    times.run(10, clock)
    times.wall += 3600
    times.run(10, clock)
    assert clock.now() == 10_500


def test_a_failed_write_stops_game_time_at_once():
    times = Times()
    clock = times.clock(None)
    times.run(10, clock)
    for _ in range(100):
        clock.stop(clock.now())
        times.run(0.5)
    times.run(HOLD_MS / 1000 - 1, clock)
    assert clock.now() == 10_000


def test_a_node_whose_clock_runs_fast_keeps_to_the_stores_time():
    times = Times()
    clock = RedisClock(lambda: 1e6 + times.steady * 1.1)
    for stored in range(0, 100_000, 500):
        clock.confirm(stored, 0, clock.steady_ms())
        assert clock.now() == stored
        times.run(0.5)
    times.run(600)
    assert clock.now() == stored + LEAD_MS


def test_a_slow_reply_does_not_set_a_node_back():
    times = Times()
    clock = RedisClock(lambda: times.steady)
    clock.confirm(5_000, 0, 0)
    times.run(1)
    clock.confirm(5_000, 0, 0)
    assert clock.now() == 6_000
