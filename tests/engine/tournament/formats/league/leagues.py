"""A Swiss cup or a round robin in a World, at real tables unless it is told otherwise."""

from tests.engine.tournament.cups import CupRun


class LeagueRun(CupRun):
    def __init__(self, players, format="swiss", venue="table", **options):
        super().__init__(players, format=format, venue=venue, **options)
        self.judge("configure", tables=dict.fromkeys(self.state.games, 250))

    @property
    def cup_view(self):
        return self.view["cups"][0]

    def row(self, entry):
        view = self.cup_view
        rows = zip(view["scores"], view["ranks"], strict=True)
        return next(score | {"rank": rank} for score, rank in rows if score["entry"] == entry)

    def kinds(self, entry):
        return [line["kind"] for line in self.row(entry)["card"]]

    def pairs(self, round_):
        return [tuple(self.cup.players(match)) for match in self.cup.matches_in(round_)]

    def match_of(self, entry, round_):
        return next(m.id for m in self.cup.matches_in(round_) if entry in self.cup.players(m))

    def byes(self):
        return {bye["round"]: bye["entry"] for bye in self.cup_view["byes"]}

    def start_round(self):
        if not self.matches("called") and self.cup.next_round:
            self.judge("start_round", cup=0, round=self.cup.next_round)

    def play_round(self, pick=min):
        """The matches that are called now. `pick` gives a pair's winner, or None for a tie."""
        self.start_round()
        for match in self.matches("called"):
            self.report("organiser", match.id, pick(self.pair(match.id)))

    def play_out(self, pick=min):
        while self.cup.status == "running" and not self.cup.no_pairing:
            self.play_round(pick)

    def by_chance(self, pair):
        return self.world.random.choice([*pair, *pair, None])


def all_tied(_):
    return None
