"""Finished games: each player's figures over all of them, and the standings as CSV."""

import csv
from collections import defaultdict
from collections.abc import Iterable, Mapping
from contextlib import suppress
from io import StringIO
from typing import NamedTuple

from companion.engine.facts import Refusal
from companion.engine.position import Standing
from companion.saves.folder import Folder
from companion.saves.history import History

COLUMNS = ("date", "title", "board", "edition", "players", "place", "player", "powered", "money", "cities", "key")


class Result(NamedTuple):
    key: str
    history: History
    standings: tuple[Standing, ...]


class Form(NamedTuple):
    """How one player has done. `place` and `powered` are averages."""

    player: str
    games: int
    wins: int
    place: float
    powered: float


def results(folder: Folder) -> list[Result]:
    """Every finished game that counts, the latest first."""
    found = []
    for key, history in folder.histories():
        if history.summary.winners and history.options.counts:
            with suppress(Refusal):
                found.append(
                    Result(key, history, history.summary.standings or folder.open(key).game.position.standings)
                )
    return sorted(found, key=lambda result: result.history.date, reverse=True)


def merge(merged: Mapping[str, str], spelling: str, name: str) -> dict[str, str]:
    """The table of spellings, once `spelling` counts as `name`."""
    return {old: name if new == spelling else new for old, new in merged.items()} | {spelling: name}


def forms(games: Iterable[Result], merged: Mapping[str, str]) -> list[Form]:
    """The most wins first."""
    played = defaultdict[str, list[Standing]](list)
    for result in games:
        for standing in result.standings:
            played[merged.get(standing.player, standing.player)].append(standing)
    found = [
        Form(
            player=name,
            games=len(own),
            wins=sum(each.place == 1 for each in own),
            place=sum(each.place for each in own) / len(own),
            powered=sum(each.powered for each in own) / len(own),
        )
        for name, own in played.items()
    ]
    return sorted(found, key=lambda form: (-form.wins, form.place, form.player))


def _as_text(value: str) -> str:
    """A spreadsheet would take a name such as "=1+1" for a formula, and "007" or "1/2" for a number or a date."""
    return f"'{value}" if value and not value[0].isalpha() else value


def results_csv(games: Iterable[Result]) -> str:
    writer = csv.writer(out := StringIO())
    writer.writerow(COLUMNS)
    for key, history, standings in games:
        game = [history.date, _as_text(history.title), _as_text(history.summary.board), history.header("edition")]
        for each in standings:
            figures = [each.place, _as_text(each.player), each.powered, each.money, each.cities]
            writer.writerow([*game, len(history.summary.players), *figures, _as_text(key)])
    return out.getvalue()
