"""The demo's cup.

All boards move in step, so that a seed fixes even the order in which the matches end.
"""

import asyncio
from collections.abc import Callable

from engine.tournament.formats.knockout.bracket import PRELIMINARY
from plansza import Client, Watch
from server.cli.demo.board import Board
from server.errors import UserError
from server.games.extras import Json, Script


class Cup:
    def __init__(self, tournament: Watch, players: list[Client], script: Script, seed: str) -> None:
        self._tournament = tournament
        self._players = players
        self._script = script
        self._seed = seed
        self._games: dict[int, list[Json]] = {}
        self._matches: list[Json] = []

    @property
    def view(self) -> Json:
        cup: Json = self._tournament.view["cups"][0]
        return cup

    def name(self, entry: int) -> str:
        return str(self._tournament.view["entries"][entry]["name"])

    async def play(self, pace: float, on_match: Callable[[Json], None]) -> None:
        boards: dict[int, Board] = {}
        while self.view["status"] != "finished":
            await self._tournament.until(lambda _: self.view["pairing"] != "working")
            if why := self.view["pairing"]:
                raise UserError(f"the next round could not be paired ({why})")
            called = [m for m in self.view["matches"] if m["room"] and m["id"] not in boards]
            opened = await asyncio.gather(*(self._open(match) for match in called))
            boards.update(zip((match["id"] for match in called), opened, strict=True))
            await asyncio.sleep(pace)
            await asyncio.gather(*(board.step(pace) for board in boards.values()))
            for match in sorted(boards):
                if boards[match].view["outcome"] and (
                    summary := await self._end(match, boards.pop(match))
                ):
                    self._matches.append(summary)
                    on_match(summary)

    async def _open(self, match: Json) -> Board:
        players = [self._players[side["entry"]] for side in match["sides"]]
        return await Board.open(match["room"], players, self._script, self._seed)

    async def _end(self, id: int, board: Board) -> Json | None:
        """Notes the game's result, and returns the match's summary if the game decided it."""
        games = self._games.setdefault(id, [])
        games.append(board.summary())
        await board.close()
        await self._tournament.until(lambda _: self.view["matches"][id]["room"] != board.view["id"])
        match = self.view["matches"][id]
        if match["status"] != "finished":
            return None
        return {
            "stage": match["stage"],
            "round": match["round"] - self.view["matches"][0]["round"] + 1,
            "players": [self.name(side["entry"]) for side in match["sides"]],
            "winner": None if match["winner"] is None else self.name(match["winner"]),
            "games": games,
        }

    def record(self) -> Json:
        return {
            "matches": self._matches,
            "podium": [self.name(entry) for entry in self.view["podium"]],
            "byes": self._byes(),
            "standings": self._standings(),
        }

    def _byes(self) -> list[Json]:
        """A round robin has none: its rests score nothing."""
        if self.view["format"] != "knockout":
            return [
                {"round": b["round"], "player": self.name(b["entry"])} for b in self.view["byes"]
            ]
        preliminary = [match for match in self.view["matches"] if match["round"] == PRELIMINARY]
        playing = {side["entry"] for match in preliminary for side in match["sides"]}
        others = (score["entry"] for score in self.view["scores"] if score["entry"] not in playing)
        return [{"round": 1, "player": self.name(entry)} for entry in others if playing]

    def _standings(self) -> list[Json]:
        rows = zip(self.view["ranks"], self.view["scores"], strict=True)
        return [
            {
                "place": rank,
                "name": self.name(score["entry"]),
                "points": score["points"],
                "tie_breaks": score["tie_breaks"],
            }
            for rank, score in sorted(rows, key=lambda row: row[0])
        ]
