"""The clock: time by player and by round. It only shows the time, and never moves for anyone."""

from collections.abc import Iterable
from functools import partial

from companion.advice.numbering import round_of, rounds_of
from companion.saves.clock import Clock
from companion.scorekeeper.keeper import Scorekeeper
from companion.ui import pieces
from companion.ui.kit.blocks import Blocks, Cell, Column, Emblem, Fold, Heading, Illustrated, Paragraph, Section, Table
from companion.ui.kit.keys import Key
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
        return t("Clock")

    def body(self) -> Blocks:
        clock, view = self.keeper.clock(), self.keeper.view()
        setup = view.game.setup

        def times(number: int | None) -> Table:
            rows: list[list[Cell]] = [
                [pieces.pawn(setup, name), _minutes(clock.seconds(player=name, round=number))] for name in setup.players
            ]
            columns = [Column(t("Player")), Column(t("Time"), "figure" if number is None else "number")]
            return Table(columns, rows, [t("All"), _minutes(clock.seconds(round=number))])

        rounds = sorted({stretch.round for stretch in clock.stretches}, reverse=True)
        known = {each.number for each in (*rounds_of(view.game), round_of(view.position))}
        by_round = [
            Fold(f"round:{number}", t("Round {round}", round=number if number in known else "?"), [times(number)])
            for number in rounds
        ]
        return [
            Section("", [Illustrated([Emblem("clock")], [Heading(clock_line(clock, view.options.minutes))])]),
            Section(
                "",
                [times(None), Paragraph(t("Draws and bureaucracy count for the table, and for no player."), "aside")],
            ),
            Section(t("By round"), by_round) if by_round else None,
        ]

    def actions(self) -> Iterable[Key]:
        if self.keeper.view().keeps_score:
            paused = self.keeper.clock().paused
            yield Key(
                "pause", t("Resume") if paused else t("Pause"), partial(self.keeper.pause, not paused), primary=True
            )
