"""The link that logs a finished game in the BG Stats app."""

import json
from datetime import UTC, datetime
from urllib.parse import quote

from companion.engine.journal import Game
from companion.record.options import Options
from companion.saves.results import credited
from companion.ui.pieces import Publication
from companion.words import nouns

BG_STATS = "https://app.bgstatsapp.com/createPlay.html?data="
"""The format is published at bgstatsapp.com/support/push-plays-to-bg-stats-from-other-apps-or-websites."""


def _noon_in_utc(day: str) -> str:
    """Gives the local noon of that day in UTC, which BG Stats turns back into local time."""
    noon = f"{day} 12:00:00"
    try:
        return datetime.fromisoformat(noon).astimezone(UTC).strftime("%Y-%m-%d %H:%M:%S")
    except (OSError, OverflowError, ValueError):
        # A record can name any day, and Windows knows no time zone before 1970.
        return noon


def bg_stats_link(game: Game, published: Publication, options: Options, key: str, day: str) -> str:
    """Gives the link that hands this play to BG Stats. A save has the day alone, so the time is noon."""
    players = [
        {
            "name": credited(each.player, options),
            "sourcePlayerId": credited(each.player, options),
            "rank": each.place,
            "score": each.powered,
            "winner": each.place == 1,
            "startPlayer": each.player == game.opening.position.order[0],
        }
        for each in game.position.standings
    ]
    title = {"name": published.name, "sourceGameId": published.key} | (
        {"bggId": published.bgg} if published.bgg else {}
    )
    play = {
        "sourceName": "Power Grid companion",
        "sourcePlayId": key,
        "playDate": _noon_in_utc(day),
        "board": nouns.game_name(game.setup),
        "game": {**title, "highestWins": True, "noPoints": False},
        "players": players,
    }
    return BG_STATS + quote(json.dumps(play, separators=(",", ":")), safe="")
