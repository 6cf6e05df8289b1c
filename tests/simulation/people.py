"""What the players, the judge and an observer do. Games are short: somebody soon resigns."""

from server.games.extras import extras_of
from tests.simulation.client import Client

CHECKERS = {"game": "checkers", "clock": {"seconds": 5, "increment": 0}}
CHINCZYK = {"game": "chinczyk", "turn_seconds": 3}
JENGA = {"game": "jenga"}


def classic(players):
    return CHINCZYK | {"classic": {"players": players}}


class Player(Client):
    def __init__(self, world, person):
        super().__init__(world, person)
        self._room = None
        self._left = None
        self._plies = 0
        self._times_out_at = None

    def seat_in(self, room, you):
        return you["seat"]

    def for_seat(self, seat):
        return {}

    def play(self, stream):
        if stream != self._room:
            self.unwatch(self._left)
            self._left, self._room = self._room, stream
            self._plies = self.random.randint(0, 3)
            self._times_out_at = self.random.randint(0, 1) if self.random.random() < 0.04 else None
        room = self.view(stream)
        seat = room and self.seat_in(room, self.watches[stream].you)
        if seat is None or room["pause"]:
            return
        if room["phase"] == "waiting" and not room["seats"][seat]["ready"]:
            if self.random.random() < 0.5:
                self.think_soon()  # so that a reseed may come first
            else:
                self.do(stream, "ready", **self.for_seat(seat))
        elif room["phase"] == "playing" and room["turn"]["seat"] == seat:
            self._take_turn(stream, room, seat)
        elif room["turn"] and len(room["seats"]) > 2 and self.random.random() < 0.03:
            self.do(stream, "resign")  # out of turn

    def _take_turn(self, stream, room, seat):
        game, decision = room["rules"]["game"], room["turn"]["decision"]
        if decision == self._times_out_at:
            return  # until the clock ends the game, or moves for them
        if room["offer"] == 1 - seat:
            self.do(stream, "answer_tie", accept=True, **self.for_seat(seat))
        elif "classic" in room["position"] and room["position"]["classic"]["forced"] is not None:
            self._maybe_race_the_server(stream, room, decision)
        elif decision >= self._plies * (len(room["seats"]) - 1) ** 2:
            self.do(stream, "resign", **self.for_seat(seat))
        elif self.random.random() < 0.08:
            self.do(stream, self.random.choice(["offer_tie", "call_judge"]), **self.for_seat(seat))
        else:
            move = extras_of(game).script.choose(room["position"], self.random)
            self.do(stream, "play", decision=decision, move=move)

    def _maybe_race_the_server(self, stream, room, decision):
        if self.random.random() < 0.5:
            move = extras_of(room["rules"]["game"]).script.forced(room["position"])
            self.do(stream, "play", decision=decision, move=move)


class Entrant(Player):
    _entered = False
    _wishes_left = 2

    def think(self):
        stream = self.world.tournament
        if not (stream and (view := self.view(stream))):
            return
        you = self.watches[stream].you
        if not self._entered:
            self._entered = True
            self.do(stream, "enter", name=self.actor.person)
        elif you["room"]:
            self.play(you["room"])
        elif not self._plays_on(view["playing_on"], you):
            for cup, match in matches(view, "called", "playing"):
                pair = entries_in(match)
                if match["table"] and you["entry"] in pair:
                    self._report(cup, match, you["entry"], pair)
                    return

    def _plays_on(self, extra, you):
        game = next((each for each in extra["games"] if you["entry"] in each["players"]), None)
        if game and game["device"]:
            pass  # the tablet plays it
        elif game and game["room"]:
            self.play(game["room"])
        elif game:
            self.do(self.world.tournament, "end_extra_game", number=game["number"])
        elif extra["offered"] and self._wishes_left and you["own"] and not you["own"]["to_play"]:
            self._wishes_left -= 1
            self.do(self.world.tournament, "ask_to_play")
        return game is not None

    def _report(self, cup, match, entry, pair):
        if all(claim["by"] != entry for claim in match["table"]["claims"]):
            winner = entry if self.random.random() < 0.1 else min(pair)
            where = {"cup": cup["id"], "match": match["id"], "attempt": match["attempt"]}
            self.do(self.world.tournament, "report_result", **where, winner=winner)


class Casual(Player):
    """Plays one game outside the cups: against a bot, or whoever else is in the queue."""

    def __init__(self, world, person, with_bot, rules=CHECKERS):
        super().__init__(world, person)
        self._rules = rules
        self._with_bot = with_bot
        self._stream = None

    @property
    def finished(self):
        room = self.watches.get(self._room)
        return room and room.view.get("phase") in ("over", "cancelled")

    def think(self):
        fields = {"name": self.actor.person, "rules": self._rules, "then": self._opened}
        if self._with_bot and not self._stream:
            self.do(None, "play_bot", level="easy", **fields)
        elif self._with_bot or self._room:
            self.play(self._room or self._stream)
        elif not self._stream:
            self.do(None, "seek", **fields)
        elif self.view(self._stream):
            you = self.watches[self._stream].you
            if you["room"]:
                self.play(you["room"])
            elif not you["waiting"]:
                self.do(None, "seek", **fields)

    def _opened(self, ack):
        self._stream = ack["stream"]


class Friend(Casual):
    """One of three in a room for four, whose host gives the last seat to a bot, or to nobody."""

    def __init__(self, world, person, party, level):
        super().__init__(world, person, False, classic(4))
        self._level = level
        self._party = party
        party.append(self)

    def think(self):
        host, name = self._party[0], self.actor.person
        if self._stream:
            self._start_or_play()
        elif self is host:
            self.do(None, "invite_friend", name=name, rules=self._rules, then=self._opened)
        elif host._stream:
            self.do(host._stream, "sit", name=name, then=self._opened)

    def _opened(self, ack):
        super()._opened(ack)
        for friend in self._party:
            friend.think_soon()

    def _start_or_play(self):
        room = self.view(self._stream)
        all_came = room and len(room["seats"]) == len(self._party)
        if all_came and room.get("free_seats") and self is self._party[0]:
            self.do(self._stream, "start_early", level=self._level)
        else:
            self.play(self._stream)


def casuals(world):
    """Those who play outside the cups. Every sixth seed has a game for three or four."""
    random, rules, party = world.random, CHECKERS, []
    bots = random.choice([(), (), (True,), (False, False)])
    if world.seed % 6 == 5:
        four = world.seed % 12 == 11
        rules = classic(4 if four else 3)
        if not bots:
            return [Friend(world, f"friend{n}", party, "easy" if four else None) for n in range(3)]
    return [Casual(world, f"casual{n}", bot, rules) for n, bot in enumerate(bots)]


class Observer(Client):
    def think(self):
        view = self.world.tournament and self.view(self.world.tournament)
        rooms = [match["room"] for _, match in matches(view, "playing") if match["room"]]
        if rooms and self.random.random() < 0.5:
            for stream in list(self.watches)[1:-1]:
                self.unwatch(stream)
            self.view(self.random.choice(rooms))


class Judge(Client):
    venue = None

    def __init__(self, world, entrants):
        super().__init__(world, "judge", organiser=True)
        self._entrants = entrants
        self._rulings_left = self.random.randint(2, 7)
        self._redraws = self.random.random() < 0.6

    @property
    def finished(self):
        watch = self.watches.get(self.world.tournament)
        cups = watch.view.get("cups") if watch else None
        return cups and all(cup["status"] == "finished" for cup in cups)

    def think(self):
        if self.world.deleting:
            if self.world.tournament:
                self.do(self.world.tournament, "delete_tournament")
                self.world.tournament = None
        elif not self.world.tournament:
            self._create()
        elif view := self.view(self.world.tournament):
            if self._redraws and (called := matches(view, "called")):
                self._redraws = False
                cup, match = called[0]
                self._order(cup, "redraw", round=match["round"])
            elif self._rulings_left and self.random.random() < 0.25 and view["cups"][0]["matches"]:
                self._rulings_left -= 1
                self._rule(self.random.choice([cup for cup in view["cups"] if cup["matches"]]))
                self.think_soon()
            elif len(view["entries"]) >= self._entrants:
                self._keep_it_going(view)

    def _create(self):
        games = [
            self.random.choice(
                [CHECKERS, CHECKERS, classic(2) if self.world.seed % 2 else CHINCZYK]
            )
        ]
        if self._entrants < 5 and self.random.random() < 0.25:
            games.append(JENGA)  # at a real table
        judged = self.random.random() < 0.7
        formats = [
            "knockout",
            "knockout",
            "swiss",
            "swiss",
            *["round_robin"] * (self._entrants < 5),
        ]
        setup = {"judged": judged, "ready_seconds": 8, "format": self.random.choice(formats)}
        setup["playing_on"] = setup["format"] == "knockout"
        cups = [{"rules": rules, "venue": self.venue, **setup} for rules in games]
        tables = {games[0]["game"]: 1} if self.venue else {}
        fields = {"name": "Turniej", "cups": cups, "tables": tables}
        self.do(None, "create_tournament", **fields, then=self._created)

    def _created(self, ack):
        self.world.tournament = ack["stream"]
        for client in self.world.clients:
            client.think_soon()

    def _order(self, cup, type, /, **fields):
        self.do(self.world.tournament, type, cup=cup["id"], **fields)

    def _keep_it_going(self, view):
        for cup in view["cups"]:
            if cup["status"] == "entries":
                return self._order(cup, "draw")
            if cup["on_break"]:
                return self._order(cup, "set_break", on_break=False)
            if cup["status"] == "tied":
                return self._order(
                    cup, "break_tie", by=self.random.choice(["lot", "lot", "replay"])
                )
            if cup["pairing"] not in (None, "working"):
                (last,) = cup["reseedable_rounds"]
                if cup["pairing"] == "too_few_players":
                    return self._order(cup, "set_rounds", rounds=last)
                return self._order(cup, "pair_round", round=last + 1, rematches=True)
            if cup["status"] == "running" and cup["next_round"] is not None:
                return self._order(cup, "start_round", round=cup["next_round"])
        for cup, match in matches(view, "called", "playing"):
            if match["paused"] or match["calling"]:
                return self.do(match["room"], "resume")
            if match["table"] and len(match["table"]["claims"]) == 2:
                return self._order(cup, "award", match=match["id"], winner=entries_in(match)[0])
        return None

    def _rule(self, cup):
        """Makes a ruling blindly, so many are refused, and the rest race with the players."""
        random = self.random
        live = [match for match in cup["matches"] if match["status"] in ("called", "playing")]
        match = random.choice(live if live and random.random() < 0.7 else cup["matches"])
        entry, which = random.choice(entries_in(match) or [0]), {"match": match["id"]}
        places = [side["place"] for each in cup["matches"] for side in each["sides"]]
        rulings = [
            ("redraw", {"round": match["round"]}),
            ("swap", {"places": [match["sides"][0]["place"], random.choice(places)]}),
            ("set_break", {"on_break": True}),
            ("order_replay", {**which, "attempt": match["attempt"]}),
            ("set_venue", {**which, "venue": random.choice(["table", "table", "online"])}),
            (random.choice(["award", "walkover"]), {**which, "winner": entry}),
            ("withdraw", {"entry": entry, "disqualify": random.random() < 0.5}),
        ]
        if cup["format"] == "swiss":
            rulings += [
                ("sit_out", {"entry": entry, "round": match["round"] + 1}),
                ("pair_round", {"round": cup["waiting_round"] or 2}),
            ]
        if random.random() < 0.15:
            self._undo("undo_result", cup=cup["id"], **which)
        elif random.random() < 0.1:
            self._undo("reinstate", cup=cup["id"], entry=entry)
        elif match["status"] == "finished" and random.random() < 0.7:
            self._correct(cup, match["id"], random.choice([entry, None]))
        elif match["status"] == "playing" and match["room"] and random.random() < 0.5:
            self._rule_in_room(match["room"])
        else:
            type, fields = random.choice(rulings)
            if cup["rules"]["game"] != "jenga" or type != "set_venue":  # its physics is too slow
                regrets = self._undo_last_line if random.random() < 0.4 else None
                self.do(self.world.tournament, type, cup=cup["id"], then=regrets, **fields)

    def _correct(self, cup, match, winner):
        def confirm(message):
            voids = message["answer"]["voids"]
            self._order(cup, "correct", match=match, winner=winner, voids=voids)

        self.ask(self.world.tournament, "preview_correction", confirm, cup=cup["id"], match=match)

    def _undo_last_line(self, _):
        if self.world.tournament and (view := self.view(self.world.tournament)):
            self._undo("undo", line=len(view["record"]) - 1)

    def _undo(self, type, /, **fields):
        stream = self.world.tournament

        def confirm(message):
            self.do(stream, type, voids=message["answer"]["voids"], **fields)

        self.ask(stream, f"preview_{type}", confirm, **fields)

    def _rule_in_room(self, room):
        type, fields = self.random.choice(
            [
                ("pause", {}),
                ("add_time", {"seat": 0, "seconds": 1}),
                ("take_back", {"decision": self.random.randint(1, 2)}),
            ]
        )
        self.do(room, type, **fields)


def matches(view, *statuses):
    cups = view["cups"] if view else ()
    return [(cup, match) for cup in cups for match in cup["matches"] if match["status"] in statuses]


def entries_in(match):
    return [side["entry"] for side in match["sides"] if side["entry"] is not None]
