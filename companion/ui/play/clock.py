"""The clock: time by player and by round. It only shows the time, and never moves for anyone."""

from collections.abc import Iterable
from functools import partial

from companion.saves.clock import Clock
from companion.scorekeeper.keeper import Scorekeeper
from companion.ui import pieces
from companion.ui.kit.page import Key, Page
from companion.ui.kit.text import Span, Text
from companion.ui.shell import Screen
from companion.words.language import t


def _minutes(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes}:{rest:02}"


def clock_line(clock: Clock, limit: int) -> str:
    """`limit` is in minutes, and 0 for none."""
    if limit and clock.seconds() >= 60 * limit:
        return t("Time is up: {time}", time=_minutes(clock.seconds()))
    text = _minutes(clock.seconds()) + (f" / {_minutes(60 * limit)}" if limit else "")
    return t("Paused at {time}", time=text) if clock.paused else text


class ClockSheet(Screen):
    def __init__(self, keeper: Scorekeeper) -> None:
        super().__init__()
        self.keeper = keeper

    def heading(self) -> str:
        return f"{t('Clock')} · {clock_line(self.keeper.clock(), self.keeper.view().options.minutes)}"

    def paint(self, page: Page) -> None:
        clock, setup = self.keeper.clock(), self.keeper.view().game.setup

        def row(label: str, number: int | None) -> list[Text]:
            times = [clock.seconds(player=name, round=number) for name in setup.players]
            return [label, *map(_minutes, times), Span(_minutes(clock.seconds(round=number)), "bold")]

        rounds = sorted({stretch.round for stretch in clock.stretches}, reverse=True)
        rows = [row(t("All"), None), *(row(str(number), number) for number in rounds)]
        page.columns([t("Round"), *(pieces.short_name(setup, name, 10) for name in setup.players), t("All")], rows)
        page.gap()
        page.label(t("Draws and bureaucracy count for the table, and for no player."))

    def actions(self) -> Iterable[Key]:
        if self.keeper.view().keeps_score:
            paused = self.keeper.clock().paused
            yield Key(
                "pause", t("Resume") if paused else t("Pause"), partial(self.keeper.pause, not paused), primary=True
            )
