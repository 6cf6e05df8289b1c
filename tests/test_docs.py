import asyncio
import re
import subprocess
import sys

from tests.process import ROOT


async def test_the_python_clients_example_plays_a_game(node):
    (example,) = re.findall(
        r"```python\n(.*?)```", (ROOT / "docs/python-client.md").read_text(), re.S
    )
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
