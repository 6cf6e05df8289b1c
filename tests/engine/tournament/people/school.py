"""A tournament with categories, and lists of people for it."""

import msgspec

from engine.stream import Actor
from engine.tournament.commands import AddEntries, NewEntry
from engine.tournament.people.list_plan import plan
from tests.engine.tournament.cups import CupRun, T


def cup(name="", game="checkers", **setup):
    return {"rules": {"game": game}, "name": name, **setup}


def pupil(name, group=None, **more):
    return {"name": name, "group": group, **more}


class School(CupRun):
    def __init__(self, *cups):
        first, *rest = [cup(each) if isinstance(each, str) else each for each in cups or [""]]
        super().__init__(0, games=(first["rules"]["game"],))
        self.judge("set_up_cup", cup=0, setup=first)
        for setup in rest:
            self.judge("set_up_cup", setup=setup)

    def plan(self, people, **choices):
        rows = [{"cups": [], "games": self.state.games, **person} for person in people]
        return plan(self.state, msgspec.convert(rows, list[NewEntry]), **choices)

    def take(self, *people, **choices):
        """Imports the list as the console does, and removes whoever is missing."""
        made = self.plan(people, **choices)
        command = AddEntries(tuple(row.person for row in made.rows), tuple(made.missing))
        self.world.tell(T, command, Actor("organiser", True))
        self.world.deliver()
        return made

    def people(self):
        return self.ask("desk")["people"]

    def column(self, field):
        return [person[field] for person in self.people()]

    def misfits(self):
        return [[each["why"] for each in person["misfits"]] for person in self.people()]

    def undo_edit(self):
        self.judge("undo_list_edit", edit=self.ask("desk")["last_edit"]["edit"])

    def you(self, phone):
        return self.world.you(T, f"p{phone}")
