"""The school's logo."""

from typing import Annotated

from msgspec import Meta

from engine.structs import Struct

MOST_LOGO_BYTES = 300 * 1024


class Logo(Struct):
    png: Annotated[bytes, Meta(max_length=MOST_LOGO_BYTES)]
    digest: Annotated[str, Meta(pattern="^[0-9a-f]{12}$")]
    """All that the view has of it, so that a screen knows when to fetch it again."""
