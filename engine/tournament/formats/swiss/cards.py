"""A Swiss cup's cards, which have a line for every round, and the tie-breaks made of them."""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.ids import EntryId, PlaceId
from engine.tournament.formats.league.cards import Cards, holders, match_lines, wins
from engine.tournament.formats.scores import PLAYED, Line, LineKind, Term
from engine.tournament.state import Cup


def rounds_paired(cup: Cup) -> int:
    """A play-off has no places of its own, so the newest place is in the last of these."""
    return cup.places[PlaceId(len(cup.places) - 1)].round if cup.places else 0


def waiting_round(cup: Cup) -> int | None:
    """The round that is paired and has not begun, by the judge's start, a call or a result."""
    last = rounds_paired(cup)
    if last <= (cup.open_round or 0) or any(
        match.started for match in map(cup.matches.__getitem__, cup.rounds[last])
    ):
        return None
    return last


def rounds_begun(cup: Cup) -> int:
    return rounds_paired(cup) - (waiting_round(cup) is not None)


def places_in(cup: Cup, round_: int) -> list[PlaceId]:
    """Those of the last round paired are found without passing over the others."""
    found = []
    for place in map(PlaceId, reversed(range(len(cup.places)))):
        if cup.places[place].round < round_:
            break
        if cup.places[place].round == round_:
            found.append(place)
    return found[::-1]


def byes(cup: Cup) -> list[PlaceId]:
    """A round's bye is the place after those of its matches."""
    found = []
    for round_ in range(1, rounds_paired(cup) + 1):
        after = PlaceId(cup.matches[cup.rounds[round_][-1]].places[1] + 1)
        if after in cup.places and cup.places[after].round == round_:
            found.append(after)
    return found


def cards(cup: Cup) -> Cards:
    holder = holders(cup)
    lines, paired, begun = match_lines(cup, holder), rounds_paired(cup), rounds_begun(cup)
    for place in byes(cup):
        round_ = cup.places[place].round
        worth = float(cup.setup.points_for_win) if round_ <= begun else None
        lines[holder[place]].append(Line(round_, "bye", worth))
    for entry, round_ in cup.sitting_out:
        if round_ <= (cup.setup.rounds or 0):
            lines[entry].append(Line(round_, "sat_out", 0.0 if round_ <= begun else None))

    def card(entry: EntryId) -> list[Line]:
        known = {line.round: line for line in reversed(lines[entry])}
        last = max(known, default=0)
        for round_ in range(1, paired + 1):
            if round_ not in known:
                kind: LineKind = "left" if entry in cup.left and round_ > last else "missed"
                known[round_] = Line(round_, kind, 0.0 if round_ <= begun else None)
        return [known[round_] for round_ in sorted(known)]

    return {entry: card(entry) for entry in cup.order}


def terms(
    cup: Cup, all_cards: Cards, points: dict[EntryId, float], entry: EntryId
) -> Sequence[list[Term]]:
    """Median Buchholz, Buchholz and wins."""
    half = cup.setup.points_for_win / 2
    buchholz = []
    for line in all_cards[entry]:
        if line.kind in PLAYED and (opponent := line.opponent) is not None:
            theirs = all_cards[opponent]
            gone = theirs if theirs[-1].kind == "left" else ()
            added = half * sum([x.kind == "left" and x.points is not None for x in gone])
            buchholz.append(Term(line, points[opponent] + added, True, False, added))
        elif line.points is not None:
            buchholz.append(Term(line, points[entry], True, True))
    median = buchholz.copy()
    in_order = sorted(range(len(median)), key=[term.value for term in median].__getitem__)
    for extreme in (*in_order[:1], *in_order[-1:]):
        median[extreme] = replace(median[extreme], counted=False)
    return median, buchholz, wins(all_cards[entry])
