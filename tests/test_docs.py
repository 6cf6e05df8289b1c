import asyncio
import re
import subprocess
import sys
from typing import get_args

from engine.kinds import kind_of
from engine.public_record import NoteKind
from engine.refusal import Code
from engine.tournament.commands import Question
from tests.process import ROOT


async def test_the_example_bot_plays_a_game(node):
    (example,) = re.findall(r"```python\n(.*?)```", (ROOT / "docs/bots.md").read_text(), re.S)
    assert len(example.splitlines()) < 30
    command = (sys.executable, "-c", example, node.local_address)
    players = [await asyncio.create_subprocess_exec(*command, stdout=subprocess.PIPE) for _ in "ab"]
    (first, _), (second, _) = await asyncio.gather(*(player.communicate() for player in players))
    assert first == second
    assert b"'reason'" in first


def test_every_link_in_the_docs_leads_somewhere():
    pages = [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]
    links = [
        page.parent / to for page in pages for to in re.findall(r"\]\(([^)#]+)", page.read_text())
    ]
    assert links
    assert [link for link in links if not link.exists()] == []


def test_the_protocol_names_every_command_question_refusal_and_kind_of_note():
    unions = [kind_of(prefix).commands for prefix in ("r-", "t-", "q-")] + [Question]
    tags = [each.__struct_config__.tag for union in unions for each in get_args(union)]
    named = set(re.findall(r"`(\w+)", (ROOT / "docs/protocol.md").read_text()))
    assert {*tags, *get_args(Code), *get_args(NoteKind)} - named == set()


def test_the_guides_name_only_buttons_that_exist():
    screens = "".join(path.read_text() for path in (ROOT / "client_web/src").rglob("*.ts*")).lower()
    for guide in ("guide.en.md", "guide.pl.md"):
        text = " ".join((ROOT / "docs" / guide).read_text().lower().split())
        labels = re.findall(r"\*\*(.+?)\*\*", text)
        assert len(labels) > 20
        assert [label for label in labels if label not in screens] == []
