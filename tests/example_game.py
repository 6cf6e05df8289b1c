"""Follows docs/adding-a-game.md in a copy of the source."""

import re

from tests.process import ROOT


def add_to(tree):
    page = (ROOT / "docs/adding-a-game.md").read_text()
    for language, name, text in re.findall(r"```(\w+) (\S+)\n(.*?)```", page, re.S):
        file = tree / name
        file.parent.mkdir(exist_ok=True)
        file.write_text(patched(file.read_text(), text) if language == "diff" else text)


def patched(source, diff):
    for hunk in diff.split("@@\n"):
        lines = hunk.splitlines(keepends=True)
        old, new = ("".join(line[1:] for line in lines if line[0] != sign) for sign in "+-")
        assert source.count(old) == 1, old
        source = source.replace(old, new)
    return source
