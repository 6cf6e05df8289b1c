"""Follows a page such as docs/contributor/adding-a-game.md, in a copy of the source."""

import re
import shutil
from os.path import commonprefix

from tests.paths import ROOT


def follow(page, tree, folders):
    """Runs its `cp`, writes its files and applies its diffs."""
    built = shutil.ignore_patterns("__pycache__", "node_modules")
    for folder in folders:
        shutil.copytree(ROOT / folder, tree / folder, ignore=built)
    text = (ROOT / "docs/contributor" / page).read_text()
    for example in re.findall(r"^cp -r (\S+)/\* \.$", text, re.M):
        shutil.copytree(ROOT / example, tree, dirs_exist_ok=True)
    for language, name, block in re.findall(r"```(\w+) (\S+)\n(.*?)```", text, re.S):
        file = tree / name
        file.write_text(patched(file.read_text(), block) if language == "diff" else block)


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
