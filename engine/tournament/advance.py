"""What follows from any command: reseeds, walkovers, the format's next step, calls, extra games."""

from engine.ids import CupId
from engine.tournament.draft import Draft
from engine.tournament.formats.registry import format_of
from engine.tournament.matches import calls, results
from engine.tournament.matches.touched import touched_matches
from engine.tournament.playing_on import pairing, wishes
from engine.tournament.rulings import reseed


def advance(draft: Draft) -> None:
    for cup in draft.tournament.active_cups:
        reseed.finish(draft, cup.id)
        format_of(cup).mend(draft, draft.cup(cup.id))
        _award_unopposed(draft, cup.id)
        if cup.status in ("running", "tied"):
            format_of(cup).go_on(draft, draft.cup(cup.id))
    calls.call_matches(draft)
    wishes.give_way_to_cups(draft)
    wishes.drop_void_wishes(draft)
    pairing.pair_the_waiting(draft)


def _award_unopposed(draft: Draft, cup_id: CupId) -> None:
    """Repeats until none is left, as one walkover can leave the next match unopposed too."""
    cup = draft.cup(cup_id)
    while cup.left:
        unopposed = [match for match in touched_matches(draft, cup) if len(cup.staying(match)) < 2]
        if not unopposed:
            return
        for match in unopposed:
            results.award_unopposed(draft, cup_id, match)
        cup = draft.cup(cup_id)
