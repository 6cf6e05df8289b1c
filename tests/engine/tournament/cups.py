"""A cup in a World. Entry n belongs to the person "pn"."""

from tests.engine.world import World

T = "t-1"


def standing_of(view):
    """What a ruling and its undoing must leave as it was: all but the calls, and the record."""
    of_a_match = ("round", "sides", "games", "outcome")
    of_a_cup = ("status", "podium", "standings", "on_break", "next_round", "rounds")
    cups = [
        {field: cup[field] for field in of_a_cup}
        | {"matches": [{field: match[field] for field in of_a_match} for match in cup["matches"]]}
        for cup in view["cups"]
    ]
    return cups, [entry for entry in view["entries"] if entry["cups"]], view["announcement"]


def is_put_back(view, earlier):
    """As `standing_of` sees them. A Swiss round that had not begun may be paired afresh."""
    found, wanted = standing_of(view), standing_of(earlier)
    for n, cup in enumerate(earlier["cups"]):
        if cup["format"] == "swiss" and cup["matches"]:
            begun = cup["reseedable_rounds"][0] - bool(cup["waiting_round"])
            for each in (found[0][n], wanted[0][n]):
                unbegun = range(begun + 1, cup["rounds"] + 1)
                each["matches"] = [m for m in each["matches"] if m["round"] not in unbegun]
                del each["next_round"]
    return found == wanted


class CupRun:
    def __init__(self, players, seed=0, audit=True, games=("checkers",), rules=(), **setup):
        self.world = World(seed, audit)
        cups = [
            {"rules": {"game": game, **dict(rules)}, "judged": False, **setup} for game in games
        ]
        self.judge("create_tournament", name="Turniej", cups=cups)
        for entry in range(players):
            self.player(entry, "enter", name=f"Gracz {entry}")

    @classmethod
    def drawn(cls, players, **options):
        run = cls(players, **options)
        for cup in run.state.cups:
            run.judge("draw", cup=cup.id)
        return run

    def judge(self, type, /, **fields):
        self.world.do(T, "organiser", type, **fields)

    def player(self, entry, type, /, **fields):
        self.world.do(T, f"p{entry}", type, **fields)

    @property
    def state(self):
        return self.world.state(T)

    @property
    def cup(self):
        return self.state.cups[0]

    @property
    def view(self):
        return self.world.view(T)

    def ask(self, type, /, **fields):
        return self.world.ask(T, "organiser", type, **fields)

    def report(self, who, match, winner, cup=0, **fields):
        attempt = self.state.cups[cup].matches[match].attempt
        self.world.do(
            T, who, "report_result", cup=cup, match=match, attempt=attempt, winner=winner, **fields
        )

    def correct(self, match, winner, cup=0, **fields):
        voids = self.ask("preview_correction", cup=cup, match=match)["voids"]
        self.judge("correct", cup=cup, match=match, winner=winner, voids=voids, **fields)
        return voids

    def undo(self, line=-1):
        line %= len(self.state.notes)
        voids = self.ask("preview_undo", line=line)["voids"]
        self.judge("undo", line=line, voids=voids)
        return voids

    def record(self):
        return [note["kind"] for note in self.view["record"]]

    def matches(self, status=None, cup=0):
        matches = self.state.cups[cup].matches
        return [matches[n] for n in range(len(matches)) if status in (None, matches[n].status)]

    def pair(self, match, cup=0):
        return self.state.cups[cup].players(self.state.cups[cup].matches[match])

    def room(self, match, cup=0):
        return self.state.room(cup, match, self.state.cups[cup].matches[match].attempt)

    def start(self, match, cup=0):
        room = self.room(match, cup)
        if self.world.state(room).phase == "waiting":
            self.world.start(room)
        return room

    def win(self, match, winner=None, cup=0):
        pair = self.pair(match, cup)
        winner = self.world.random.choice(pair) if winner is None else winner
        if self.state.cups[cup].matches[match].table:
            self.report("organiser", match, winner, cup)
        else:
            loser = self.state.entries[sum(pair) - winner].person
            self.world.do(self.start(match, cup), loser, "resign")
        return winner

    def tie(self, match):
        room = self.start(match)
        first, second = self.world.seated(room)
        self.world.do(room, first, "offer_tie")
        self.world.do(room, second, "answer_tie", accept=True)

    def circle(self):
        """Everybody in the final of players 0, 1 and 2 wins once."""
        for _ in range(3):
            match = self.matches("called")[0].id
            low, high = sorted(self.pair(match))
            self.win(match, low if high - low == 1 else high)

    def play_out(self):
        while called := self.matches("called") + self.matches("playing"):
            for match in called:
                self.win(match.id)
