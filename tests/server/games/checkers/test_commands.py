"""`plansza checkers moves` and `plansza checkers perft`."""

import pytest

from harness.server import plansza

FENS = "W:Wh6:Bg7,c5,d2\nW:Wa3:Bb4,c5\nW:Wc3:Bh8\n"


@pytest.mark.parametrize(
    "saved",
    [
        FENS.encode(),
        FENS.replace("\n", "\r\n\r\n").encode("utf-8-sig"),
        FENS.strip().encode("utf-16"),
    ],
)
def test_moves_prints_a_line_for_each_position(saved):
    result = plansza("checkers", "moves", "--rules", "russian", stdin=saved)
    assert (result.stdout, result.returncode) == (b"h6:f8:b4:e1\n\nc3-b4 c3-d4\n", 0)


def test_a_bad_line_is_named_and_the_rest_are_answered():
    result = plansza("checkers", "moves", stdin=b"W:Wc4:B\nW:Wa1:Bh8\n")
    assert (result.stdout, result.returncode) == (b"\na1-b2\n", 1)
    assert b"line 1: 'c4' is not a dark square" in result.stderr


def test_the_large_board_goes_by_numbers():
    result = plansza("checkers", "moves", "--rules", "international", stdin=b"W:W32:B19,27,28")
    assert result.stdout == b"32x23x14\n"


def test_perft_prints_the_count():
    assert plansza("checkers", "perft", "--rules", "english", "--depth", 5).stdout == b"7361\n"
