"""The school's logo. It is in the log, so it is kept, moved and erased with its tournament."""

from engine.refusal import Refusal
from engine.structs import Tagged
from engine.tournament import events as e
from engine.tournament.draft import Draft
from engine.tournament.state import Logo

MOST_LOGOS = 50
"""Replaced ones count, as they stay in the log."""


class SetLogo(Tagged):
    """Only the server gives it, once it has checked the uploaded picture."""

    logo: Logo


def set_logo(draft: Draft, logo: Logo | None) -> None:
    if logo == draft.tournament.logo:
        return
    if logo and draft.tournament.logos_set >= MOST_LOGOS:
        raise Refusal("too_many", f"a tournament's logo can be set {MOST_LOGOS} times")
    draft.emit(e.LogoSet(logo))
