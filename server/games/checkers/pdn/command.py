"""`plansza checkers pdn`: plays through a file's games, and reports those that break off."""

import json
import sys
from collections import Counter

from engine.checkers.variants import RuleSet
from engine.refusal import Refusal
from server.arguments import read_argument
from server.errors import UserError
from server.files.text import guess_notice, named_encoding
from server.games.checkers.pdn.model import MOST_BYTES, PdnSummary
from server.games.checkers.pdn.reader import list_games


def print_report(path: str, rules: RuleSet | None, as_json: bool, encoding: str | None) -> None:
    try:
        encoding = named_encoding(encoding)
        listing = list_games(read_argument(path, MOST_BYTES), rules, encoding)
    except OSError as error:
        raise UserError(f"cannot read {path}: {error.strerror}") from None
    except Refusal as refusal:
        raise UserError(refusal.detail) from None
    if notice := guess_notice(listing.encoding, encoding):
        print(notice, file=sys.stderr)
    games = listing.games
    legal = [game for game in games if not game.problem]
    plies = sum(game.plies for game in legal)
    if as_json:
        print(json.dumps({"games": len(games), "legal": len(legal), "plies": plies}))
    else:
        for game in games:
            print(f"{game.number:>5}  {game.result:<7} {game.plies:>4} plies  {_title(game)}")
        counts = Counter(game.rules.moves for game in legal).most_common()
        kinds = "".join(f", {count} {moves}" for moves, count in counts)
        print(f"\nGames: {len(games)}\nLegal: {len(legal)}{kinds}\nPlies in those: {plies}")
    for game in games:
        if game.problem:
            line = f"Game {game.number} ({_title(game)}). {game.problem.sentence}"
            print(line, file=sys.stderr if as_json else sys.stdout)


def _title(game: PdnSummary) -> str:
    names = [game.white or "?", game.black or "?"][:: 1 if game.white_starts else -1]
    return ", ".join(filter(None, [" - ".join(names), game.event]))
