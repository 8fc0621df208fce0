"""Trying a move at any moment, by taps or as a line of notation."""

from collections.abc import Iterable

from msgspec.structs import replace

from companion.advice.verdict import judge
from companion.engine.facts import Chore
from companion.engine.journal import Game
from companion.engine.moves import Move, SetPhase
from companion.record.entries import notation_for
from companion.saves.history import Options
from companion.ui.kit.pads import Menu, TextEntry
from companion.ui.kit.page import Key
from companion.ui.referee.verdict import VerdictSheet
from companion.ui.table.view import TableView
from companion.words import nouns
from companion.words.language import t


def turn_of(game: Game, name: str, phase: str) -> Game:
    """The game as if it were that player's turn in that phase."""
    opened = game.play(SetPhase(phase))
    queue = opened.position.waiting
    return game.play(SetPhase(phase, queue[queue.index(name) :]))


class MoveEntry(TableView):
    """A table on which any move can be put together, legal or not."""

    lenient = True
    text = ""

    def __init__(self, game: Game, options: Options) -> None:
        # A referee prices cities in the order named, as a player at a strict table must.
        super().__init__(game, replace(options, bots={}, advice="bookkeeping"))

    def jobs(self) -> list[Chore]:
        return []

    def _typed_line(self, text: str) -> None:
        self.submit(notation_for(self.game.setup).read(text))

    def actions(self) -> Iterable[Key]:
        example = t("For example: {entry}", entry=f"{self.position.order[0]} passes")
        return [
            self.map_key(),
            Key("type", t("Type it"), self.opener(TextEntry, t("Type it"), self._typed_line, self.text, example), "l"),
        ]


class Trial(MoveEntry):
    def prompt(self) -> str:
        return f"{t('Rule on a move')}: {super().prompt()}"

    def submit(self, *moves: Move) -> None:
        self.app.open(VerdictSheet(judge(self.position, moves[0]), secret=self.options.secret))

    def _suppose(self, turn: tuple[str, str]) -> None:
        self.game = turn_of(self.game, *turn)

    def actions(self) -> Iterable[Key]:
        position = self.position
        turns = {
            (name, phase): f"{name} · {nouns.phase(position, phase)}"
            for phase in position.rules.flow.phases
            for name in position.order
        }
        return [
            *super().actions(),
            Key("suppose", t("Another turn"), self.opener(Menu, t("Another turn"), self._suppose, turns), "t"),
        ]
