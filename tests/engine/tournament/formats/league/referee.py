"""The rules once more, plainly, from a cup's matches and byes. Nothing here uses the engine."""

from itertools import product

HALF = 0.5


class Referee:
    def __init__(self, view, rounds=None):
        """With `rounds`, as the cup stood after so many."""
        cup = self.cup = view["cups"][0]
        self.entries = [n for n, entry in enumerate(view["entries"]) if 0 in entry["cups"]]
        self.left = {n for n in self.entries if 0 in view["entries"][n]["left"]}
        self.barred = {n for n in self.entries if 0 in view["entries"][n]["disqualified"]}
        self.rounds = cup["round_count"] if rounds is None else rounds
        self.byes = [(b["round"], b["entry"]) for b in cup["byes"] if b["round"] <= self.rounds]
        self.matches = [m for m in cup["matches"] if m["round"] <= self.rounds]
        self.games = {entry: [] for entry in self.entries}
        """Each a round, an opponent, a score, whether it was played, and a seat."""
        for match in self.matches:
            a, b = (side["entry"] for side in match["sides"])
            for entry, opponent, seat in ((a, b, "first"), (b, a, "second")):
                tied = match["outcome"]["type"] == "tied"
                score = HALF if tied else int(match["winner"] == entry)
                played = match["how"] != "walkover"
                self.games[entry].append((match["round"], opponent, score, played, seat))

    def points(self, entry):
        byes = sum(holder == entry for _, holder in self.byes)
        return byes + sum(score for _, _, score, _, _ in self.games[entry])

    def wins(self, entry):
        return sum(played and score == 1 for _, _, score, played, _ in self.games[entry])

    def swiss_row(self, entry):
        def as_opponent(n):
            last = max([g[0] for g in self.games[n]] + [r for r, who in self.byes if who == n])
            return self.points(n) + (HALF * (self.rounds - last) if n in self.left else 0)

        met = [as_opponent(opponent) for _, opponent, _, played, _ in self.games[entry] if played]
        terms = sorted(met + [self.points(entry)] * (self.rounds - len(met)))
        return self.points(entry), sum(terms[1:-1]), sum(terms), self.wins(entry)

    def round_robin_row(self, entry):
        games, points = self.games[entry], self.points(entry)
        direct = sum(score for _, n, score, _, _ in games if self.points(n) == points)
        berger = sum(score * self.points(n) for _, n, score, _, _ in games)
        return points, direct, berger, self.wins(entry)

    def check_standings(self):
        """Of a finished cup."""
        played = {n: sum(game[3] for game in games) for n, games in self.games.items()}
        walked_over = {n for n, games in self.games.items() if any(g[2] for g in games)}
        placed = {n for n in self.entries if played[n] or n in walked_over - self.left}
        row = self.swiss_row
        if self.cup["format"] == "round_robin":
            struck = {n for n in self.left if played[n] < (len(self.entries) - 1) / 2}
            for n, games in self.games.items():
                self.games[n] = [game for game in games if not {n, game[1]} & struck]
            row, placed = self.round_robin_row, placed - struck
        rows, placed = {n: row(n) for n in self.entries}, placed - self.barred
        scores, podium = self.cup["scores"], self.cup["podium"]
        assert {s["entry"]: (s["points"], *s["tie_breaks"]) for s in scores} == rows
        assert [rows[n] for n in podium] == sorted((rows[n] for n in placed), reverse=True)[:3]
        ranks = dict.fromkeys(self.entries) | {n: rank for rank, n in enumerate(podium, 1)}
        for n in placed.difference(podium):
            ranks[n] = 4 + sum(rows[other] > rows[n] for other in placed.difference(podium))
        assert dict(zip((s["entry"] for s in scores), self.cup["ranks"], strict=True)) == ranks

    def cost(self, pairs, bye, order):
        """Rules 1 to 6, for the round after these. In each pair the first moves first."""
        number = {entry: n for n, entry in enumerate(order, 1)}
        repeats = sum(b in [game[1] for game in self.games[a]] for a, b in pairs)
        repeats += any(holder == bye for _, holder in self.byes)
        lopsided = changes = 0
        for pair in pairs if self.cup["rules"]["game"] != "jenga" else ():
            for entry, seat in zip(pair, ("first", "second"), strict=True):
                seats = [game[4] for game in self.games[entry] if game[3]] + [seat]
                apart = abs(seats.count("first") - seats.count("second"))
                lopsided += apart > 2 or seats[-3:] == [seat] * 3
                changes += len(seats) > 1 and seats[-2] != seat
        numbers = [(number[a], number[b]) for a, b in pairs]
        if bye is not None:
            numbers.append((number[bye], max(number[bye], *map(max, numbers)) + 1))
        return (
            repeats,
            lopsided,
            0 if bye is None else self.points(bye),
            sum((self.points(a) - self.points(b)) ** 2 for a, b in pairs),
            -changes,
            sum((a - b) ** 2 for a, b in numbers),
            sum((a * b) ** 3 % 65_521 for a, b in numbers),
        )

    def least_cost(self, players, order):
        """Of every pairing of these players, with every choice of seats."""
        return min(
            self.cost(seated, bye, order)
            for bye in (players if len(players) % 2 else [None])
            for pairs in _pairings([n for n in players if n != bye])
            for seated in product(*((pair, pair[::-1]) for pair in pairs))
        )


def _pairings(players):
    if not players:
        yield []
    for other in players[1:]:
        for rest in _pairings([n for n in players[1:] if n != other]):
            yield [(players[0], other), *rest]
