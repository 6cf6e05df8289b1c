"""The Python client of a Plansza server. See docs/programmer/python-client.md."""

from plansza.client import Client
from plansza.watch import Refused, Watch

__all__ = ["Client", "Refused", "Watch"]
