"""Where a screen is, and what is half entered there. The page keeps it, so that a reload loses nothing."""

from contextlib import suppress
from functools import partial
from typing import Annotated

from msgspec import Meta, Struct

from companion.saves.unsaved import Unsaved
from companion.ui.kit.keys import Action
from companion.ui.kit.sheet import Stop
from companion.ui.shell import UNFIT, GameDraft, Shell

MOST_STOPS = 100
LETTER = "letter:"
"""It starts the door of a sheet that a typed letter opens."""


class ScreenPlace(Struct, frozen=True, omit_defaults=True):
    """The `route` leads from the screen of the open `game`, or with none from the home screen, to the sheet on top."""

    game: str = ""
    route: Annotated[tuple[Stop, ...], Meta(max_length=MOST_STOPS)] = ()
    game_draft: GameDraft = GameDraft()
    table: str = ""
    followed: str = ""
    """The key of the game that the table had."""
    unsaved: Unsaved = Unsaved()


def place_of(shell: Shell, followed: str) -> ScreenPlace:
    keeper = shell.keeper
    route = tuple(stop for sheet in shell.sheets[2 if keeper else 1 :] for stop in sheet.stops())
    unsaved = keeper.unsaved() if keeper else Unsaved()
    return ScreenPlace(shell.game_key, route[:MOST_STOPS], shell.game_draft(), shell.sitting.key, followed, unsaved)


def _door(shell: Shell, door: str) -> Action | None:
    if door.startswith(LETTER):
        return partial(shell.sheet.typed, door.removeprefix(LETTER)[:1])
    page = shell.sheet.page()
    if key := page.find(door) or next((key for key in page.shortcuts if key.id == door), None):
        return key.action
    return next(filter(None, (sheet.keyless_door(door) for sheet in shell.sheets)), None)


def _open_route(shell: Shell, route: tuple[Stop, ...]) -> None:
    """Opens each sheet of the route with its draft, as far as the sheets can still be reached."""
    for stop in route:
        below = shell.sheet
        if (action := _door(shell, stop.door)) is None:
            return
        shell.press(stop.door, action)
        if shell.sheet is below:
            return
        is_outdated = below.is_outdated and shell.sheet.is_passage
        if is_outdated or type(shell.sheet).__name__ != stop.sheet:
            shell.back()
            return
        shell.sheet.load_draft(stop.draft)


def return_to(shell: Shell, place: ScreenPlace) -> None:
    """Rebuilds the screen. Nothing can be stored meanwhile, and a draft that no longer fits is dropped."""
    is_in_vain = place.game_draft.key not in ("", shell.game_key) or not (place.game or place.route)
    if shell.seat.role == "player" and is_in_vain:
        # A phone lands in its seat, unless it was busy with something and its table is still at the same game.
        return
    if not place.game:
        shell.home()
    if (keeper := shell.keeper) and shell.game_key == place.game:
        keeper.recover(place.unsaved)
        keeper.is_returning = True
    with shell.folder.untouched(), suppress(*UNFIT):
        shell.take_game_draft(place.game_draft)
        if shell.game_key == place.game:
            shell.notice = None
            _open_route(shell, place.route)
    if keeper:
        keeper.is_returning = False
