"""A cup with shared devices. The device that joins n-th is the person "dn"."""

from tests.engine.tournament.cups import CupRun, T


class Hall(CupRun):
    def __init__(self, players, devices, wood=0, games=("checkers",), venue="table", **setup):
        super().__init__(players, games=games, venue=venue, **setup)
        self.judge("configure", tables=dict.fromkeys(games, wood))
        self.joined = 0
        for _ in range(devices):
            self.add(games)

    def invite(self, games=("checkers",)):
        self.judge("invite_devices", games=games)
        return self.ask("desk")["device_invitation"]["code"]

    def add(self, games=("checkers",)):
        self.joined += 1
        self.world.do(T, f"d{self.joined}", "become_table", code=self.invite(games).lower())
        return self.world.you(T, f"d{self.joined}")["table"]

    def draw(self):
        for cup in self.state.cups:
            self.judge("draw", cup=cup.id)
        return self

    def mark(self, entry, **marks):
        self.judge("update_entry", entry=entry, marks=marks)

    def at(self, table):
        cup, match = self.state.devices_in_use[table]
        return self.room(match, cup)

    def sit_down(self, room):
        for seat, person in enumerate(self.world.seated(room)):
            self.world.do(room, person, "ready", seat=seat)
        return room

    def finish(self, table):
        room = self.at(table)
        if self.world.state(room).phase == "waiting":
            self.sit_down(room)
        self.world.do(room, self.world.seated(room)[1], "resign", seat=1)

    def move(self, source, table):
        cup, match = self.state.devices_in_use[source]
        attempt = self.state.cups[cup].matches[match].attempt
        self.judge("move_to_device", cup=cup, match=match, attempt=attempt, table=table)

    def online(self):
        return [each["table"] for each in self.view["devices"] if each["online"]]
