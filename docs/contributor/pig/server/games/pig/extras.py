"""Pig's bot. A bot is given the rules, the view, the plays so far and a `Random`."""

from engine.pig.game import Hold, Throw

from server.games.extras import Extras

EXTRAS = Extras(bots={"steady": lambda rules, view, *_: Hold() if view.stake >= 12 else Throw()})
