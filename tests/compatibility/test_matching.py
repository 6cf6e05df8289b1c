import pytest

from tests.compatibility.documents import parsed
from tests.compatibility.matching import EACH, differences, holds, masked, require_held


@pytest.mark.parametrize(
    ("actual", "expected"),
    [
        ({"a": [{"b": 1, "new": 2}], "newer": 3}, {"a": [{"b": 1}]}),
        ([1.5, "x", False, [0]], ["<number>", "<text>", "<flag>", "<list>"]),
        ([{"a": 1}, {"a": 2}], {EACH: {"a": "<number>"}}),
        (0.5000001, 0.5),
    ],
)
def test_new_fields_and_wildcards_pass(actual, expected):
    assert differences(actual, expected) == []


@pytest.mark.parametrize(
    ("actual", "expected"),
    [
        ({}, {"a": None}),
        ({"a": 2}, {"a": 1}),
        ([1, 2], [1]),
        ([], [1]),
        ([2, 1], [1, 2]),
        (True, 1),
        (0, None),
        (0.501, 0.5),
        (None, {}),
        ("", []),
        (None, "<number>"),
        (True, "<number>"),
        ([], {EACH: 1}),
        ([1, 2], {EACH: 1}),
    ],
)
def test_a_loss_or_a_change_fails(actual, expected):
    assert not holds(actual, expected)


def test_a_failure_names_the_path():
    with pytest.raises(AssertionError, match=r"view\.cups\[1\]\.winner is 3, and was 2"):
        require_held({"cups": [0, {"winner": 3}]}, {"cups": [0, {"winner": 2}]}, "view")


def test_a_mask_keeps_the_type_and_the_other_fields():
    assert masked([{"at": 5, "seat": 1}, {"at": None}], {"at"}) == [
        {"at": "<number>", "seat": 1},
        {"at": None},
    ]


def test_no_game_or_row_of_a_file_is_passed_over():
    pdn = b'[Round "1"]\n[Result "*"]\n\n1. c3-d4\nf6-e5 *\n\n[Round "2"]\n\n*\n'
    assert parsed("application/x-pdn", pdn) == [
        {"tags": {"Round": "1", "Result": "*"}, "moves": "1. c3-d4 f6-e5 *"},
        {"tags": {"Round": "2"}, "moves": "*"},
    ]
    assert parsed("text/csv", '\ufeffa;b\r\n1;"x;y"\r\n'.encode()) == [{"a": "1", "b": "x;y"}]
