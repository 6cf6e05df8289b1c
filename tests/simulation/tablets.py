"""Shared devices: the tables of a cup, the judge who looks after them, and a game around one."""

from tests.simulation.people import CHECKERS, Judge, Player, matches


class SharedDevice(Player):
    """Acts for whichever of its seats has something to do."""

    def seat_in(self, room, you):
        if room["phase"] == "waiting":
            return next((n for n in you["seats"] if not room["seats"][n]["ready"]), None)
        seat = room["turn"] and room["turn"]["seat"]
        return seat if seat in you["seats"] else None

    def for_seat(self, seat):
        return {"seat": seat}

    def play(self, stream):
        room = self.watches.get(stream)
        if room and room.view.get("pause") == "device" and room.you["seats"]:
            self.do(stream, "carry_on")
        else:
            super().play(stream)


class Tablet(SharedDevice):
    """A numbered table. A flat one dies in its first game, and is away for half a minute."""

    def __init__(self, world, person, flat):
        self._flat = flat
        self._back_at = 0
        super().__init__(world, person)

    def _connect(self):
        if self.world.loop.now < self._back_at:
            self.later(1, self._connect)
        else:
            super()._connect()

    def think(self):
        stream = self.world.tournament
        if not (stream and self.world.device_code and (view := self.view(stream))):
            return
        table = self.watches[stream].you["table"]
        device = next((each for each in view["devices"] if each["table"] == table), None)
        games = [match for _, match in matches(view, "called", "playing")]
        here = [game for game in games + view["playing_on"]["games"] if table_of(game) == table]
        if device is None:
            self.do(stream, "become_table", code=self.world.device_code)
        elif not device["online"]:
            self.do(stream, "report_in")
        elif here and self._flat and here[0].get("status") == "playing" and self.socket:
            self._flat, self._back_at = False, self.world.loop.now + 30
            self.world.faults.counts["flat tablets"] += 1
            self.socket.close()
        elif here:
            self.play(here[0]["room"])


class Family(SharedDevice):
    """Two people play one friendly game around this device."""

    _stream = None

    @property
    def finished(self):
        room = self.watches.get(self._stream)
        return room and room.view.get("phase") in ("over", "cancelled")

    def think(self):
        if self._stream:
            self.play(self._stream)
        else:
            self.do(None, "play_together", names=["a", "b"], rules=CHECKERS, then=self._opened)

    def _opened(self, ack):
        self._stream = ack["stream"]


class JudgeOfTablets(Judge):
    """Holds cups at one wooden table and the tablets, and moves a game whose tablet has died."""

    venue = "table"

    def _keep_it_going(self, view):
        stream = self.world.tournament
        if not self.world.device_code:
            games = [game for game in view["tables"] if game != "jenga"]
            return self.do(stream, "invite_devices", games=games, then=self._invited)
        if not view["devices"]:
            return None
        online = [each["table"] for each in view["devices"] if each["online"]]
        playing = [(cup, match) for cup, match in matches(view, "playing") if match["device"]]
        free = [table for table in online if all(table_of(m) != table for _, m in playing)]
        for cup, match in playing:
            if free and table_of(match) not in online:
                where = {"match": match["id"], "attempt": match["attempt"], "table": free[0]}
                return self._order(cup, "move_to_device", **where)
        return super()._keep_it_going(view)

    def _invited(self, _):
        def hand_out(message):
            self.world.device_code = message["answer"]["device_invitation"]["code"]
            for client in self.world.clients:
                client.think_soon()

        self.ask(self.world.tournament, "desk", hand_out)


def table_of(game):
    return game["device"]["table"] if game["device"] else 0
