"""What the saved games tell about the group: who plays, on which boards, and how."""

from collections.abc import Mapping
from itertools import islice
from typing import NamedTuple

from companion.engine.setup import COLOURS
from companion.record.syntax import items
from companion.saves.folder import Folder
from companion.saves.history import Cover

REMEMBERED_GAMES = 20


class Regulars(NamedTuple):
    """`colours` has every known player, with the colour that they had last. All lists start with the latest."""

    colours: dict[str, str]
    boards: list[str]
    last: Cover | None


def known_group(folder: Folder, merged: Mapping[str, str]) -> Regulars:
    games = (cover for _, cover in islice(folder.covers(), 3 * REMEMBERED_GAMES) if cover.options.counts)
    recent, colours = list(islice(games, REMEMBERED_GAMES)), dict[str, str]()
    for cover in recent:
        chosen = items(cover.header("colours")) or COLOURS
        for name, colour in zip(cover.summary.players, chosen, strict=False):
            colours.setdefault(merged.get(name, name), colour)
    boards = dict.fromkeys(cover.header("board") for cover in recent)
    return Regulars(colours, list(boards), recent[0] if recent else None)
