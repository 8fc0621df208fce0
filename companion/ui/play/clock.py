"""The clock: time by player and by round. It only shows the time, and never moves for anyone."""

from collections.abc import Iterable
from functools import partial

from companion.advice.numbering import Round, rounds_of
from companion.engine.journal import Game
from companion.record.times import Stretch
from companion.saves.clock import Clock
from companion.scorekeeper.keeper import Scorekeeper
from companion.ui import pieces
from companion.ui.kit.blocks import (
    Blocks,
    Cell,
    Column,
    DataTable,
    Emblem,
    Fold,
    Heading,
    Illustrated,
    Paragraph,
    Section,
)
from companion.ui.kit.keys import Key
from companion.ui.shell import Screen
from companion.words.language import t


def _minutes(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes}:{rest:02}"


def clock_line(clock: Clock, limit: int) -> str:
    """Returns the time played, against any limit. `limit` is in minutes, and 0 for none."""
    if limit and clock.seconds() >= 60 * limit:
        return t("Time is up: {time}", time=_minutes(clock.seconds()))
    text = _minutes(clock.seconds()) + (f" / {_minutes(60 * limit)}" if limit else "")
    return t("Paused at {time}", time=text) if clock.paused else text


def _by_round(clock: Clock, game: Game) -> list[tuple[Round, Clock]]:
    """Splits the time, the latest round first. The clock has each round by the count that the engine had for it."""
    counts = [*(entry.before.round for entry in game.entries), game.position.round]
    rounds, parts = dict(zip(counts, rounds_of(game), strict=True)), dict[Round, list[Stretch]]()
    for each in clock.stretches:
        parts.setdefault(rounds.get(each.round, Round(not game.setup.mid_game, each.round)), []).append(each)
    return [(number, Clock(tuple(parts[number]))) for number in sorted(parts, reverse=True)]


class ClockSheet(Screen):
    def __init__(self, keeper: Scorekeeper) -> None:
        super().__init__()
        self.keeper = keeper

    def heading(self) -> str:
        return t("Clock")

    def body(self) -> Blocks:
        clock, view = self.keeper.clock(), self.keeper.view()
        setup = view.game.setup

        def times(part: Clock) -> DataTable:
            rows: list[list[Cell]] = [
                [pieces.pawn(setup, name), _minutes(part.seconds(player=name))] for name in setup.players
            ]
            columns = [Column(t("Player")), Column(t("Time"), "figure" if part is clock else "number")]
            return DataTable(columns, rows, [t("All"), _minutes(part.seconds())])

        by_round = [
            Fold(f"round:{part.stretches[0].round}", t("Round {round}", round=str(number)), [times(part)])
            for number, part in _by_round(clock, view.game)
        ]
        return [
            Section("", [Illustrated([Emblem("clock")], [Heading(clock_line(clock, view.options.minutes))])]),
            Section(
                "",
                [times(clock), Paragraph(t("Draws and bureaucracy count for the table, and for no player."), "aside")],
            ),
            Section(t("By round"), by_round) if by_round else None,
        ]

    def actions(self) -> Iterable[Key]:
        if self.keeper.view().keeps_score:
            paused = self.keeper.clock().paused
            yield Key(
                "pause", t("Resume") if paused else t("Pause"), partial(self.keeper.pause, not paused), primary=True
            )
