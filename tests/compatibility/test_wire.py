"""Today's server must answer a release's clients as that release did, but for new fields."""

import pytest

from tests.compatibility import frozen
from tests.compatibility.conversation import conversation
from tests.paths import DATA


@pytest.mark.parametrize("path", frozen.files("wire-*"), ids=frozen.label)
async def test_a_conversation_goes_as_it_went(path, tmp_path):
    async with conversation(tmp_path) as held:
        await held.repeat(frozen.read(path))


@pytest.mark.parametrize("part", ["reply", "leads_to"])
async def test_a_field_that_no_longer_comes_is_noticed(part, tmp_path):
    steps = frozen.read(DATA / "format-1/0.1.0/wire-queue.json.xz")[:3]
    steps[-1][part]["lost"] = 1
    async with conversation(tmp_path) as held:
        with pytest.raises(AssertionError, match=r"step 2 .*\.lost is missing"):
            await held.repeat(steps, patience=0.1)
