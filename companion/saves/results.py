"""Finished games: each player's figures over all of them, and the standings as CSV."""

import csv
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from io import StringIO
from typing import NamedTuple

from companion.advice.pacing import Work, finished
from companion.engine.facts import Refusal
from companion.engine.position import Standing
from companion.record.options import Options
from companion.saves.folder import Folder
from companion.saves.history import Cover, Summary
from companion.saves.untracked import Placing
from companion.saves.versions import successor_key

COLUMNS = (
    "date",
    "title",
    "board",
    "edition",
    "players",
    "place",
    "player",
    "powered",
    "money",
    "cities",
    "key",
    "event",
)


class Result(NamedTuple):
    key: str
    cover: Cover
    standings: tuple[Standing | Placing, ...]

    @property
    def people(self) -> list[Standing | Placing]:
        """The standings without the computers, whose seats may have kept a person's name."""
        return [each for each in self.standings if each.player not in self.cover.options.bots]


class PlayerStatistics(NamedTuple):
    """How one player has done. `place` and `powered` are averages."""

    player: str
    games: int
    wins: int
    place: float
    powered: float


def _once_each(games: list[Result]) -> Iterator[Result]:
    """Leaves out a game that is another version of one with the same outcome."""
    successors = {successor_key(game.key) for game in games}
    copies = {game.key for game in games if game.cover.is_copy or game.key in successors}

    def outcome(game: Result) -> object:
        return game.cover.date, game.cover.headers, game.standings

    counted = {outcome(game) for game in games if game.key not in copies}
    for game in games:
        if game.key not in copies or outcome(game) not in counted:
            counted.add(outcome(game))
            yield game


def _untracked(folder: Folder) -> Iterator[Result]:
    for key, game in folder.untracked.all().items():
        winners = tuple(each.player for each in game.placings if each.place == 1)
        summary = Summary(game.board, tuple(each.player for each in game.placings), 0, winners)
        yield Result(key, Cover("", (), Options(), summary, date=game.date, event=game.event), game.placings)


def find_results(folder: Folder) -> Work[list[Result]]:
    """Gives every finished game that counts, the latest first."""
    found = []
    for key, cover in folder.covers():
        yield
        if cover.summary.winners and cover.options.counts:
            with suppress(Refusal):
                # A cover is read without a replay, and so may lack standings that only the whole save gives.
                whole = cover if cover.summary.standings else folder.open(key).history
                found.append(Result(key, cover, whole.summary.standings))
    with suppress(Refusal):
        found += _untracked(folder)
    return sorted(_once_each(found), key=lambda result: result.cover.date, reverse=True)


def results(folder: Folder) -> list[Result]:
    return finished(find_results(folder))


def merge(merged: Mapping[str, str], spelling: str, name: str) -> dict[str, str]:
    """Returns the table of spellings, once `spelling` counts as `name`."""
    return {old: name if new == spelling else new for old, new in merged.items()} | {spelling: name}


def forms(games: Iterable[Result], merged: Mapping[str, str]) -> list[PlayerStatistics]:
    """Returns each person's figures, the most wins first."""
    played = defaultdict[str, list[Standing | Placing]](list)
    for result in games:
        for standing in result.people:
            played[merged.get(standing.player, standing.player)].append(standing)
    found = [
        PlayerStatistics(
            player=name,
            games=len(own),
            wins=sum(each.place == 1 for each in own),
            place=sum(each.place for each in own) / len(own),
            powered=sum(each.powered for each in own) / len(own),
        )
        for name, own in played.items()
    ]
    return sorted(found, key=lambda form: (-form.wins, form.place, form.player))


def credited(player: str, options: Options) -> str:
    """Returns the name under which other programs get a seat's result, so that no person gets a computer's."""
    return f"{player} (computer)" if player in options.bots else player


def _as_text_cell(value: str) -> str:
    """Puts an apostrophe before a value that does not start with a letter.

    A spreadsheet would take a name such as "=1+1" for a formula, and "007" or "1/2" for a number or a date.
    """
    return f"'{value}" if value and not value[0].isalpha() else value


def results_csv(games: Iterable[Result]) -> str:
    writer = csv.writer(out := StringIO())
    writer.writerow(COLUMNS)
    for key, cover, standings in games:
        game = [cover.date, _as_text_cell(cover.title), _as_text_cell(cover.summary.board), cover.header("edition")]
        for each in standings:
            name = credited(each.player, cover.options)
            money = None if each.player in cover.summary.unsure else each.money
            figures = [each.place, _as_text_cell(name), each.powered, money, each.cities]
            writer.writerow(
                [*game, len(cover.summary.players), *figures, _as_text_cell(key), _as_text_cell(cover.event)]
            )
    return out.getvalue()
