"""Which presenter shows which game, and which draft sets it up. Another game's screens load at their first use."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from companion.components.text import N_
from companion.engine.position import Position
from companion.outpost.colony import Colony
from companion.ui.presenters.presenter import Presenter

if TYPE_CHECKING:
    from companion.saves.own_box import OwnBox
    from companion.ui.drafts import Draft, Party
    from companion.ui.shell import Screen


def presenter_for(position: Position) -> Presenter:
    if not isinstance(position, Colony):
        return Presenter(position)
    from companion.ui.presenters.outpost.presenter import OutpostPresenter

    return OutpostPresenter(position)


def _outpost_draft(box: OwnBox, party: Party, board: str) -> Draft:
    from companion.ui.presenters.outpost.setup import OutpostDraft

    return OutpostDraft(box, party, board)


def _outpost_box() -> Screen:
    from companion.ui.presenters.outpost.box import OutpostBox

    return OutpostBox()


class OtherGameScreens(NamedTuple):
    title: str
    draft: Callable[[OwnBox, Party, str], Draft]
    box: Callable[[], Screen]


OTHER_GAMES: dict[str, OtherGameScreens] = {"outpost": OtherGameScreens(N_("Outpost"), _outpost_draft, _outpost_box)}
"""By the name that stands in place of a board's."""
