"""What the classic game adds: up to four seats, three tries, and a place for everybody."""

from msgspec.structs import replace

from engine.chinczyk.model import Classic, Placing, Rules, State
from engine.chinczyk.track import TRACK, all_home
from engine.game import Outcome
from engine.seats import Seat, with_item

TRIES = 3


def start(rules: Rules, classic: Classic) -> State:
    seats = classic.players
    return State(
        rules,
        pawns=((0,) * classic.pawns,) * seats,
        missed=(0,) * seats,
        spare=(0,) * seats,
        passed=((),) * seats,
        starts=(0, 20) if seats == 2 else (0, 10, 20, 30)[:seats],
        opening=(6,),
        tries=TRIES,
    )


def still_playing(state: State) -> list[Seat]:
    placed = [each.seat for each in state.places]
    return [seat for seat in range(len(state.pawns)) if seat not in placed]


def next_turn(state: State) -> State:
    playing = still_playing(state)
    turn = next((seat for seat in playing if seat > state.turn), playing[0])
    on_the_track = any(0 < pawn <= TRACK for pawn in state.pawns[turn])
    return replace(state, turn=turn, die=None, tries=0 if on_the_track else TRIES)


def _free_places(state: State) -> list[int]:
    taken = [each.place for each in state.places]
    return [place for place in range(1, len(state.pawns) + 1) if place not in taken]


def come_home(state: State) -> State:
    """The seat on turn takes the best free place."""
    placing = Placing(state.turn, _free_places(state)[0], "home")
    return next_turn(replace(state, places=(*state.places, placing)))


def retire(state: State, seat: Seat, reason: str) -> State:
    """The seat takes the last free place, and its pawns come off the board."""
    state = replace(
        state,
        pawns=with_item(state.pawns, seat, (0,) * len(state.pawns[seat])),
        passed=with_item(state.passed, seat, ()),
        places=(*state.places, Placing(seat, _free_places(state)[-1], reason)),
    )
    return next_turn(state) if seat == state.turn else state


def standing(state: State) -> Outcome:
    """The outcome if the game ends now. Those still playing rank by the squares they have gone."""
    ahead = sorted(still_playing(state), key=lambda seat: -sum(state.pawns[seat]))
    seat_at = dict(zip(_free_places(state), ahead, strict=True))
    seat_at |= {each.place: each.seat for each in state.places}
    order = tuple(seat_at[place] for place in sorted(seat_at))
    reason = "home" if all_home(state.pawns[order[0]]) else state.places[-1].reason
    return Outcome(order[0], reason, order if len(order) > 2 else ())
