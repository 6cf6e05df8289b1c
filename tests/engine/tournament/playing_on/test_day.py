from tests.engine.tournament.playing_on.day import Day


def test_the_median_child_who_is_out_waits_under_twenty_minutes_in_all():
    assert Day(0, playing_on=True).median_wait() < 20 < Day(0).median_wait()
