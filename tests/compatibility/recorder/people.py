"""A list of people with categories, namesakes and undone edits; extra games."""

from tests.compatibility.recorder.stage import CHECKERS, Tournament


async def categories(stage):
    tournament = Tournament(stage, "categories")
    await tournament.add_cup("klasy I-III", 2)
    girls = {"classes": ["4", "5b"], "born_from": 2014, "details": {"sex": ["f"]}}
    await tournament.do("set_up_cup", setup={"rules": CHECKERS, "name": "A", "category": girls})
    await tournament.do("configure", show_groups=True)
    row = {"name": "Anna Nowak", "cups": [1], "year": 2015, "details": {"sex": "f"}}
    await tournament.do(
        "add_entries", people=[row | {"group": each} for each in ("4a", "4a", "5b")]
    )
    await tournament.do("enter", who=0, name="Iga Żak", cups=[0], group="2c", another=True)
    await tournament.do("edit_entries", entries=[2], move_to=[0], no_phone=True)
    await tournament.do("edit_entries", entries=[1, 3], remove=True)
    await tournament.do("undo_list_edit", edit=(await tournament.desk())["last_edit"]["edit"])
    yield


async def playing_on(stage):
    tournament = Tournament(stage, "playing on")
    await tournament.drawn_cup("waiting for the judge", 8, judged=True, playing_on=True)
    await tournament.do("edit_entries", entries=[4, 5], no_phone=True)
    for entry in range(8):
        await tournament.do("ask_to_play", entry=entry)
        if entry == 6:
            await tournament.do("stop_waiting", entry=entry)
    await tournament.do("end_extra_game", number=0)
    await tournament.do("end_extra_game", number=1)
    yield
