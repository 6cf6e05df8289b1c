"""`python -m tests.compatibility.recorder FOLDER [PART…]`: freezes what is stored and said.

What may vary is frozen by its type alone: times, a refusal's `detail`, the result of a new Jenga
stroke, and the checkers review. Conversations and demos are seeded, so they also fix the order in
which a stream asks for seeds.
"""

import argparse
import asyncio
import shutil
import tempfile
from pathlib import Path

from server.store.interface import FORMAT
from tests.compatibility import frozen
from tests.compatibility.conversation import conversation
from tests.compatibility.recorder import (
    brackets,
    classic,
    cup_talks,
    days,
    devices,
    games,
    hall,
    leagues,
    mischief,
    outputs,
    people,
    readings,
    room_talks,
    settings,
)
from tests.compatibility.recorder.stage import Stage
from tests.compatibility.recorder.talk import Talk

SCENES = {
    scene.__name__: scene
    for scene in (
        *(brackets.finished_cups, brackets.open_cups, brackets.undoings),
        hall.logo_and_tables,
        *(games.checkers, games.chinczyk, games.jenga, games.bots, games.queue),
        *(days.online_cups, days.school_day, days.pending_reseeds, days.deletions),
        days.undoing_and_waiting,
        classic.classic,
        leagues.leagues,
        people.categories,
        mischief.mischief,
        people.playing_on,
        devices.shared_devices,
        settings.server_settings,
    )
}
TALKS = {
    f"wire-{talk.__name__}": talk
    for talk in (
        *(room_talks.greetings, room_talks.queue),
        *(room_talks.checkers, room_talks.chinczyk, room_talks.jenga, room_talks.gentle_stroke),
        *(cup_talks.entries, cup_talks.limits, cup_talks.judging, cup_talks.tables),
    )
}
PARTS = [*SCENES, *TALKS, "commands"]


async def _freeze_store(name, scenes, folder, scratch):
    stage = Stage()
    async with frozen.STORES[name](scratch / "store") as store:
        await stage.perform(store, scenes, scratch)
        await store.dump(folder / store.dump_name)
    saved = await readings.take(stage, folder, name, scratch)
    frozen.write(folder / f"{name}.readings.json.xz", saved)
    return saved


async def _freeze_talk(name, folder, scratch):
    async with conversation(scratch / "first") as held:
        await TALKS[name](talk := Talk(held))
    async with conversation(scratch / "again") as held:
        await held.repeat(talk.steps)  # nothing that varies may be left in it
    frozen.write(folder / f"{name}.json.xz", talk.steps)


def _freeze(parts, folder, scratch):
    printed = outputs.commands() if "commands" in parts else {}
    if scenes := [SCENES[part] for part in parts if part in SCENES]:
        for name in frozen.STORES:
            saved = asyncio.run(_freeze_store(name, scenes, folder, scratch / name))
        printed |= outputs.verifications(saved)
    for name in TALKS.keys() & parts:
        asyncio.run(_freeze_talk(name, folder, scratch / name))
    if printed:
        frozen.write(folder / "outputs.json.xz", printed)


def main():
    parser = argparse.ArgumentParser("python -m tests.compatibility.recorder")
    parser.add_argument("folder", type=Path, help=f"a new one: tests/data/format-{FORMAT}/NAME")
    parser.add_argument("parts", nargs="*", help=f"default: all of {', '.join(PARTS)}")
    arguments = parser.parse_args()
    if arguments.folder.exists():
        parser.error(f"{arguments.folder} exists, and frozen data is never recorded again")
    if arguments.folder.parent.name != f"format-{FORMAT}":
        parser.error(f"this code stores format {FORMAT}: record into tests/data/format-{FORMAT}/")
    if unknown := set(arguments.parts) - set(PARTS):
        parser.error(f"there is no part named {min(unknown)}")
    with tempfile.TemporaryDirectory() as scratch:
        (folder := Path(scratch) / "frozen").mkdir()
        _freeze(arguments.parts or PARTS, folder, Path(scratch))
        shutil.copytree(folder, arguments.folder)


if __name__ == "__main__":
    main()
