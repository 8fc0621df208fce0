"""What the saved games tell about the group: who plays, on which boards, and how."""

from collections.abc import Mapping
from itertools import islice
from typing import NamedTuple

from companion.engine.setup import COLOURS
from companion.record.syntax import items
from companion.saves.folder import Folder
from companion.saves.history import History

REMEMBERED_GAMES = 20


class Group(NamedTuple):
    """`colours` has every known player, with the colour that they had last. All lists start with the latest."""

    colours: dict[str, str]
    boards: list[str]
    last: History | None


def known_group(folder: Folder, merged: Mapping[str, str]) -> Group:
    games = (history for _, history in islice(folder.histories(), 3 * REMEMBERED_GAMES) if history.options.counts)
    recent, colours = list(islice(games, REMEMBERED_GAMES)), dict[str, str]()
    for history in recent:
        chosen = items(history.header("colours")) or COLOURS
        for name, colour in zip(history.summary.players, chosen, strict=False):
            colours.setdefault(merged.get(name, name), colour)
    boards = dict.fromkeys(history.header("board") for history in recent)
    return Group(colours, list(boards), recent[0] if recent else None)
