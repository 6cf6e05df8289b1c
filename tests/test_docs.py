import asyncio
import json
import re
import subprocess
import sys
from typing import get_args

from engine.kinds import kind_of
from engine.public_record import NoteKind
from engine.refusal import Code
from engine.tournament.questions import Question
from tests import walkthrough
from tests.paths import ROOT
from tests.test_layers import sources

MANUAL = list((ROOT / "docs").rglob("*.md"))
PAGES = [*ROOT.glob("*.md"), *MANUAL]


async def test_the_example_bot_plays_a_game(node):
    (example,) = re.findall(
        r"```python\n(.*?)```", (ROOT / "docs/programmer/python-client.md").read_text(), re.S
    )
    assert len(example.splitlines()) < 30
    command = (sys.executable, "-c", example, node.local_address)
    players = [await asyncio.create_subprocess_exec(*command, stdout=subprocess.PIPE) for _ in "ab"]
    (first, _), (second, _) = await asyncio.gather(*(player.communicate() for player in players))
    assert first == second
    assert b"'reason'" in first


def test_the_example_game_plays_a_cup_is_read_from_a_roster_and_passes_the_type_check(tmp_path):
    walkthrough.follow("adding-a-game.md", tmp_path, ("engine", "server", "client_web", "tools"))
    client = tmp_path / "client_web"
    (client / "node_modules").symlink_to(ROOT / "client_web/node_modules")

    demo = (sys.executable, "-m", "server", "demo", "--game", "pig", "--players", "2", "--json")
    played = json.loads(subprocess.check_output((*demo, "--seed", "1"), cwd=tmp_path))
    assert {move["type"] for move in played["matches"][0]["games"][0]["moves"]} == {
        "thrown",
        "banked",
    }
    assert len(played["podium"]) == 2
    roster = (sys.executable, "-m", "server", "roster", "-", "--json")
    listed = "Name;Games\nOla Nowak;Gra w świnkę i warcaby\n".encode()
    (person,) = json.loads(subprocess.check_output(roster, input=listed, cwd=tmp_path))
    assert person["games"] == ["checkers", "pig"]
    types = (sys.executable, "-m", "tools.wire_types")
    assert (
        b"is stale"
        in subprocess.run((*types, "--check"), cwd=tmp_path, stderr=subprocess.PIPE).stderr
    )
    subprocess.check_call(types, cwd=tmp_path)
    generated = (client / "src/net/wire.ts").read_text()
    assert all(each in generated for each in ("PigRules", "PigView", "nothing_to_hold"))
    subprocess.check_call(client / "node_modules/.bin/tsc", cwd=client)
    subprocess.check_call((client / "node_modules/.bin/biome", "ci", "src/games/pig"), cwd=client)


A_DOUBLE_CUP = """
from server.files.results import Results
from server.files.results_page.page import ResultsPage
from tests.server.verify.samples import held
from tests.server.verify.test_leagues import logged

run = logged(4, format="double")
assert run.ask("preview_draw", cup=0)["rounds"] == run.cup_view["round_count"] == 6
run.play_out()
run.correct(0, max(run.pair(0)))
run.undo(run.record().index("correction"))
assert [run.row(entry)["points"] for entry in range(4)] == [6, 4, 2, 0]
assert held(run.world.record()).matches == held(run.world.transfer()).matches == 12
assert len(Results(run.state, "en", False).sheets()["Matches"]) == 1 + 12
assert b"Double round robin" in ResultsPage(run.state, "en", False).write()
"""


def test_the_example_format_plays_a_cup_that_is_ruled_on_verified_and_published(tmp_path):
    walkthrough.follow("adding-a-format.md", tmp_path, ("engine", "server"))
    demo = ("-m", "server", "demo", "--game", "checkers", "--players", "2", "--format", "double")
    printed = subprocess.check_output(
        (sys.executable, *demo, "--seed", "1", "--json"), cwd=tmp_path
    )
    first, second = (match["players"] for match in json.loads(printed)["matches"][:2])
    assert first == second[::-1]
    (tmp_path / "tests").symlink_to(ROOT / "tests")
    subprocess.check_call((sys.executable, "-c", A_DOUBLE_CUP), cwd=tmp_path)


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.+)", page.read_text(), re.M)
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


def leads_somewhere(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


def test_every_link_and_picture_in_the_docs_leads_somewhere():
    links = [
        (page, link)
        for page in PAGES
        for link in re.findall(r'(?:\]\(|src=")([^)"]+)', page.read_text())
    ]
    assert len(links) > 50
    assert [f"{page.name}: {to}" for page, to in links if not leads_somewhere(page, to)] == []


def test_every_page_that_the_source_names_exists():
    files = sources("engine", "server", "client_web/src", "client_py", "tests", "bench", "tools")
    named = {page for text in files.values() for page in re.findall(r"docs/[\w/.-]+\.md", text)}
    assert len(named) > 10
    assert [page for page in named if not (ROOT / page).exists()] == []


def test_the_manual_is_short():
    assert len(MANUAL) <= 23
    assert sum(len(page.read_text().split()) for page in PAGES) <= 25_000


def test_every_path_in_the_architecture_exists():
    named = re.findall(
        r"`([\w/.]+(?:/|\.py|\.tsx?))`", (ROOT / "docs/contributor/architecture.md").read_text()
    )
    files = sources(
        "engine", "server", "client_web/src", "client_py", "tests", "harness", "bench", "tools"
    )
    paths = "".join(f"/{path}\n" for path in files)
    assert len(named) > 50
    assert [name for name in named if f"/{name}" not in paths] == []


def test_the_protocol_names_every_command_question_refusal_and_kind_of_note():
    unions = [kind_of(prefix).commands for prefix in ("r-", "t-", "q-")] + [Question]
    tags = [each.__struct_config__.tag for union in unions for each in get_args(union)]
    named = set(re.findall(r"`(\w+)", (ROOT / "docs/programmer/protocol.md").read_text()))
    assert {*tags, *get_args(Code), *get_args(NoteKind)} - named == set()


def test_the_guides_name_only_buttons_that_exist():
    screens = "".join(path.read_text() for path in (ROOT / "client_web/src").rglob("*.ts*")).lower()
    for guide in ("guide.en.md", "guide.pl.md"):
        text = " ".join((ROOT / "docs/organiser" / guide).read_text().lower().split())
        labels = re.findall(r"\*\*(.+?)\*\*", text)
        assert len(labels) > 20
        assert [label for label in labels if label not in screens] == []
