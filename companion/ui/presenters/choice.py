"""Which presenter shows which game, and which draft sets it up."""

from collections.abc import Callable
from typing import NamedTuple

from companion.components.text import N_
from companion.engine.position import Position
from companion.outpost.assemble import OUTPOST
from companion.saves.own_box import OwnBox
from companion.ui.drafts import Draft, Party
from companion.ui.presenters.outpost.box import OutpostBox
from companion.ui.presenters.outpost.presenter import OutpostPresenter
from companion.ui.presenters.outpost.setup import OutpostDraft
from companion.ui.presenters.presenter import Presenter
from companion.ui.shell import Screen


def presenter_for(position: Position) -> Presenter:
    return OutpostPresenter(position) if OutpostPresenter.shows(position) else Presenter(position)


class OtherGame(NamedTuple):
    title: str
    draft: Callable[[OwnBox, Party, str], Draft]
    box: Callable[[], Screen]


OTHER_GAMES: dict[str, OtherGame] = {OUTPOST: OtherGame(N_("Outpost"), OutpostDraft, OutpostBox)}
"""By the name that stands in place of a board's."""
