"""Follows docs/contributor/adding-a-game.md in a copy of the source."""

import re
from os.path import commonprefix

from tests.paths import ROOT


def add_to(tree):
    page = (ROOT / "docs/contributor/adding-a-game.md").read_text()
    for language, name, text in re.findall(r"```(\w+) (\S+)\n(.*?)```", page, re.S):
        file = tree / name
        file.parent.mkdir(exist_ok=True)
        file.write_text(patched(file.read_text(), text) if language == "diff" else text)


def patched(source, diff):
    """Each added line lengthens the line that it replaces, or follows the one before it.

    Only the insertion is made, so the page still holds when the lists have grown.
    """
    for hunk in diff.split("@@\n"):
        lines = hunk.splitlines()
        olds, news = ([line[1:] for line in lines if line[0] != sign] for sign in "+-")
        if len(news) > len(olds):
            news = ["\n".join(news)]
        for old, new in zip(olds, news, strict=True):
            anchor = commonprefix([old, new])  # noqa: RUF071, as these are not paths
            added = new.removeprefix(anchor).removesuffix(old.removeprefix(anchor))
            assert source.count(anchor) == 1, anchor
            source = source if added in source else source.replace(anchor, anchor + added)
    return source
