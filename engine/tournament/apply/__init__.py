"""The state that follows each event. A change here can change every stored tournament."""

from engine.tournament.apply.tournament import apply

__all__ = ["apply"]
