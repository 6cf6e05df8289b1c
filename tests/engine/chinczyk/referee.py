"""The classic rules read a second time, sharing no code with the engine."""


def referee(players, pawns, rolls):
    """Checks every `{seat, die, pawn}` of a game, and returns the seats by place."""
    starts = [0, 20] if players == 2 else [0, 10, 20, 30]
    at = [[0] * pawns for _ in range(players)]
    rolls, order, seat = iter(rolls), [], 0

    def square(owner, progress):
        return (starts[owner] + progress) % 40 if 1 <= progress <= 40 else (owner, progress)

    while len(order) < players - 1:
        mine = at[seat]
        left = 1 if any(1 <= each <= 40 for each in mine) else 3
        while left and seat not in order:
            roll = next(rolls)
            die, pawn = roll["die"], roll["pawn"]
            assert roll["seat"] == seat and 1 <= die <= 6
            ends = {n: p + die if p else 1 for n, p in enumerate(mine) if p or die == 6}
            legal = {n: end for n, end in ends.items() if end <= 44 and end not in mine}
            assert pawn in (legal or [None])
            if legal:
                for owner, theirs in enumerate(at):
                    hit = square(seat, legal[pawn])
                    theirs[:] = [0 if square(owner, p) == hit else p for p in theirs]
                mine[pawn] = legal[pawn]
            left = 1 if die == 6 else 0 if legal else left - 1
            if min(mine) > 40:
                order.append(seat)
        seat = (seat + 1) % players
    assert next(rolls, None) is None
    return order + [each for each in range(players) if each not in order]
