"""What a restore would change: the backup, compared with the data as it is now."""

import asyncio
import sqlite3
from pathlib import Path

from engine.refusal import Refusal
from server.backups.candidate import Candidate, read_heads, size_of
from server.live.hub import Hub
from server.protocol.backups import RestorePreview, TournamentDifference


async def preview(hub: Hub, data: Path, backup: Candidate) -> RestorePreview:
    try:
        heads = await asyncio.to_thread(read_heads, data)
    except sqlite3.Error:  # a damaged file is when a restore is needed most
        heads = {}
    rooms = {id for id in heads if id.startswith("r-") and heads[id] != backup.heads.get(id)}
    differences = []
    for id in sorted(each for each in {*heads, *backup.tournaments} if each.startswith("t-")):
        try:
            now = await hub.tournament(id)
        except Refusal:  # it is damaged
            now = None
        games = rooms.intersection(now.rooms if now else ())
        rooms -= games
        name, then = backup.tournaments.get(id, (id, None))
        if games or heads.get(id) != backup.heads.get(id) or bool(now) != bool(then):
            name = now.settings.name if now else name
            differences.append(
                TournamentDifference(name, size_of(now) if now else None, then, len(games))
            )
    return RestorePreview(differences, len(rooms), backup.damaged)
