import unicodedata
from random import Random

import pytest

from engine.names import clean_name, name_key
from tests.engine.tournament.people.school import School, cup, pupil
from tests.engine.world import refused

LISTED = "Łucja O\u2019Brien-Żółć"
SPELLINGS = [
    "lucja o'brien-zolc",
    "O\u2019Brien-Żółć Łucja",
    "O`Brien Żółć, Łucja",
    "ŁUC\u200dJA  OBRIEN\u2011ŻÓŁĆ",
    "Łucja\u3164O\u00b4Brien-Żółć\ufe0f",
    unicodedata.normalize("NFD", LISTED),
    f"{LISTED} (2)",
    "Łucja O Brien Żółć",
    f"{LISTED} 😀",
    f"{LISTED}, kl. 4a",
]


@pytest.mark.parametrize("typed", SPELLINGS)
def test_a_listed_name_is_known_however_it_is_spelt(typed):
    run = School()
    run.take(pupil(LISTED, "4a"))
    with refused("on_the_list"):
        run.player(0, "enter", name=typed)
    run.player(0, "enter", name="Somebody Else")
    with refused("on_the_list"):
        run.player(0, "enter", name=typed)
    assert run.ask("find_person", name=typed) == {"entries": [0]}
    assert run.plan([pupil(typed, "IV A")]).rows[0].person.entry == 0


def test_no_respelling_changes_a_key_and_no_other_name_shares_it():
    random, keys = Random(1), set()
    names = [(a, b) for a in ("Żaneta", "Łukasz", "Олена", "Zoë") for b in ("Bąk", "D'Arc", "Їжак")]
    for words in names:
        keys.add(key := name_key(" ".join(words)))
        for _ in range(30):
            letters = " ".join(random.sample(words, 2))
            typed = "".join(
                random.choice((c, c.upper(), c + "\u200b", c + "\u200d")) for c in letters
            )
            form = random.choice(("NFC", "NFD"))
            assert name_key(clean_name(unicodedata.normalize(form, typed))) == key
    assert len(keys) == len(names)


@pytest.mark.parametrize("blank", ["\u3164", "\u2800", "\u115f\u1160", "\uffa0 \ufe0f", "\u0301"])
def test_a_name_that_shows_nothing_is_refused(blank):
    with refused("bad_name"):
        School().player(0, "enter", name=blank)


def test_a_second_phone_is_asked_and_comes_back_with_the_card_that_the_first_was_shown():
    run = School()
    run.player(0, "enter", name="Darek Nowak", group="4a", namesake=False)
    for group in ("4a", "6b", None):
        with refused("already_entered"):
            run.player(1, "enter", name="nowak darek", group=group, namesake=False)
    run.player(1, "claim_card", code=run.you(0)["own"]["card"])
    assert (run.you(0)["entry"], run.you(1)["entry"], len(run.people())) == (None, 0, 1)


def test_true_namesakes_stay_possible_and_the_judge_sees_them():
    run = School()
    run.take(pupil("Anna Nowak", "4a"))
    run.player(1, "enter", name="Anna Nowak", group="5b", namesake=True)
    run.player(2, "enter", name="Anna Nowak", group="V b", namesake=True)
    assert run.column("plain_name") == ["Anna Nowak"] * 3
    assert run.column("maybe_double") == [False, True, True]
    assert "5b" not in str(run.view)
    run.judge("configure", show_groups=True)
    shown = [entry["name"] for entry in run.view["entries"]]
    assert shown == ["Anna Nowak, 4a", "Anna Nowak, 5b", "Anna Nowak (3), V b"]


def test_a_renaming_that_changes_nothing_is_not_recorded():
    run = School()
    for phone in range(2):
        run.player(phone, "enter", name="Anna Nowak")
    run.judge("draw", cup=0)
    run.judge("update_entry", entry=1, name="Anna Nowak")
    assert run.record() == ["draw"]
    run.judge("update_entry", entry=0, name="Anna Nowak (2)")
    assert run.column("plain_name") == ["Anna Nowak"] * 2


def test_a_new_name_after_a_draw_is_refused_and_the_other_cups_can_still_change():
    run = School("", cup(game="jenga"), cup(game="chinczyk"))
    for phone in range(2):
        run.player(phone, "enter", name=f"Gracz {phone}")
    run.judge("draw", cup=0)
    run.player(0, "give_age", age=9)
    with refused("already_drawn"):
        run.player(0, "enter", name="Ktoś Inny", cups=[1])
    run.player(0, "enter", name="gracz 0", cups=[1])
    own = run.you(0)["own"]
    assert (own["name"], own["cups"], own["age"], own["can_rename"]) == (
        "Gracz 0",
        [0, 1],
        9,
        False,
    )


def test_a_phone_holds_two_children_and_switches_between_them_off_the_record():
    run = School()
    run.player(0, "enter", name="Franek Lis")
    run.player(0, "enter", name="Iga Lis", another=True)
    run.judge("draw", cup=0)
    for entry in (0, 1, 0):
        [other] = run.you(0)["others"]
        run.player(0, "claim_card", code=other["card"])
        assert run.you(0)["entry"] == other["entry"] == entry
    assert (run.record(), run.column("claimed")) == (["draw"], [True, True])
    run.player(1, "claim_card", code=run.you(0)["others"][0]["card"])
    assert (run.you(0)["others"], run.record()) == ([], ["draw", "new_device"])


def test_a_lent_phone_forgets_its_guest_and_a_new_card_reaches_no_old_phone():
    run = School()
    run.take(pupil("Darek Nowak"))
    run.player(0, "enter", name="Franek Lis")
    run.player(0, "claim_card", code=run.column("card")[0])
    with refused("forbidden"):
        run.player(1, "forget_entry", entry=0)
    run.player(0, "forget_entry", entry=0)
    assert (run.you(0)["entry"], len(run.you(0)["others"])) == (None, 1)
    run.judge("new_card", entry=1)
    assert run.you(0)["others"] == []


def test_a_phone_holds_eight_entries():
    run = School()
    for n in range(8):
        run.player(0, "enter", name=f"Dziecko {n}", another=True)
    with refused("too_many"):
        run.player(0, "enter", name="Dziecko 8", another=True)
    run.take(pupil("Ola Kot"))
    run.player(0, "claim_card", code=run.column("card")[8])
    assert [other["entry"] for other in run.you(0)["others"]] == list(range(1, 8))


def test_a_late_entry_by_name_finds_whoever_missed_the_draw():
    run = School()
    present = [pupil(f"Gracz {n}", present=True) for n in range(6)]
    run.take(pupil("Łucja Żak", "4a"), pupil("Jan Kot", "4a"), pupil("Jan Kot", "5b"), *present)
    run.judge("draw", cup=0)
    run.judge("late_entry", cup=0, name="zak lucja")
    with refused("on_the_list"):
        run.judge("late_entry", cup=0, name="Jan Kot")
    run.judge("late_entry", cup=0, name="Jan Kot", group="5B")
    for asked in ({"namesake": False}, {}):
        with refused("on_the_list"):
            run.judge("late_entry", cup=0, name="Łucja Żak", **asked)
    assert (len(run.people()), run.column("cups")[:3]) == (9, [[0], [], [0]])
    run.judge("late_entry", cup=0, name="Jan Kot", namesake=True)
    assert (len(run.people()), run.column("cups")[1]) == (10, [])


def test_a_grade_that_was_chosen_on_a_phone_is_the_rosters_class():
    run = School("klasy 1-3", "klasy 4-6")
    run.player(0, "enter", name="Franek Lis", games=["checkers"], group="4")
    run.player(1, "enter", name="Iga Lis", games=["checkers"], group="2")
    run.take(pupil("Lis Franek", "4a"), pupil("Iga Lis", "5a"))
    assert run.column("group") == ["4a", "2", "5a"]


def test_a_class_with_no_choice_of_cups_enters_one_category_of_each_game():
    run = School("klasy 1-3", "klasy 4-6", cup(game="jenga"))
    run.player(0, "enter", name="Franek Lis", group="4a")
    assert run.column("cups") == [[1, 2]]


def test_a_phone_sees_a_typed_year_and_not_the_rosters():
    run = School("roczniki 2015-2017", "roczniki 2012-2014")
    run.take(pupil("Iga Lis", year=2013))
    run.player(0, "enter", name="Franek Lis", games=["checkers"], year=2016)
    run.player(0, "claim_card", code=run.column("card")[0])
    you = run.you(0)
    assert (you["own"]["year"], you["others"][0]["own"]["year"]) == (None, 2016)
