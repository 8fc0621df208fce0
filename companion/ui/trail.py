"""The taps since a screen last came to rest. The page keeps them, so that a reload loses nothing that was entered."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from typing import Annotated, Literal

from msgspec import Meta, Struct

from companion.components.faults import BadBoard
from companion.engine.facts import Refusal
from companion.saves.folder import OnTable
from companion.saves.saved_game import Unsaved
from companion.ui.kit.frame import Frame
from companion.ui.kit.pads import LONGEST_TEXT, TextEntry
from companion.ui.shell import Screen, Shell

MOST_STEPS = 400
How = Literal["tap", "letter", "text", "back"]


class Footstep(Struct, frozen=True, array_like=True):
    sheet: str
    how: How
    what: str = ""


class Place(Struct, frozen=True, omit_defaults=True):
    """Where a screen is: from the home screen or a `game`, along `steps`, with `seed` for any draws on the way."""

    game: str = ""
    bookmark: str = ""
    seed: int = 0
    steps: Annotated[tuple[Footstep, ...], Meta(max_length=MOST_STEPS)] = ()
    on_table: OnTable = OnTable()
    unsaved: Unsaved = Unsaved()


class Trail:
    def __init__(self, shell: Shell) -> None:
        self.shell = shell
        self.steps: list[Footstep] = []
        self._rest: object = None
        self.start()

    def start(self, seed: int | None = None) -> None:
        self.seed = secrets.randbits(48) if seed is None else seed
        self.shell.dice.seed(self.seed)
        self.steps, self._rest = [], self._resting_place()

    def bookmark(self) -> str:
        table = self.shell.sheets[1] if self.shell.keeper else None
        return table.bookmark() if isinstance(table, Screen) else ""

    def _resting_place(self) -> object:
        keeper = self.shell.keeper
        return keeper and (keeper, keeper.edits, self.bookmark())

    def note(self, how: How, what: str = "") -> None:
        """Before the step is taken."""
        step = Footstep(type(self.shell.sheet).__name__, how, what)
        if how == "text" and self.steps and self.steps[-1].how == "text":
            self.steps.pop()
        if len(self.steps) < MOST_STEPS:
            self.steps.append(step)

    def settle(self) -> None:
        """After any change. Nothing needs repeating at home, or once a move has been made."""
        if self._rest != self._resting_place() or (len(self.shell.sheets) == 1 and self.steps):
            self.start()

    def place(self, on_table: OnTable) -> Place:
        keeper = self.shell.keeper
        return Place(
            game=self.shell.game_key,
            bookmark=self.bookmark(),
            seed=self.seed if self.steps else 0,
            steps=tuple(self.steps),
            on_table=on_table,
            unsaved=keeper.unsaved() if keeper else Unsaved(),
        )

    def _take(self, step: Footstep, frame: Frame) -> None:
        sheet = self.shell.sheet
        if step.how == "tap" and (target := frame.find(step.what)):
            target.action()
        elif step.how == "letter":
            sheet.typed(step.what[:1])
        elif step.how == "text" and isinstance(sheet, TextEntry):
            sheet.text = step.what[:LONGEST_TEXT]
        elif step.how == "back":
            self.shell.back()

    def retrace(self, place: Place, lay_out: Callable[[], Frame]) -> None:
        """Whatever the steps stored is stored already, so nothing can be while they are repeated."""
        shell = self.shell
        self.start(place.seed or None)
        if (shell.game_key, self.bookmark()) != (place.game, place.bookmark):
            return
        with shell.folder.untouched():
            for step in place.steps:
                if step.sheet == type(shell.sheet).__name__:
                    self.steps.append(step)
                    with suppress(Refusal, BadBoard):
                        self._take(step, lay_out())
        shell.notice = None
