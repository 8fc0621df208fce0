"""Trying a move at any moment, by taps or as a line of notation."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import ClassVar, cast

from msgspec.structs import replace

from companion.engine.facts import Chore
from companion.engine.journal import Game
from companion.engine.moves import Move, SetPhase
from companion.engine.position import Phase, Position
from companion.record.entries import notation_for
from companion.scorekeeper.keeper import Scorekeeper
from companion.scorekeeper.view import View
from companion.ui import pieces
from companion.ui.kit.blocks import Blocks, Keys, Note, Section
from companion.ui.kit.drafting import Data, Kinds
from companion.ui.kit.keys import Key
from companion.ui.kit.pads import Question, TextEntry
from companion.ui.kit.page import Steps
from companion.ui.kit.text import Text
from companion.ui.referee.verdict import VerdictSheet
from companion.ui.table.view import TableView
from companion.words import nouns, verdicts
from companion.words.language import t


class MoveEntry(TableView):
    """The table after its first `at` entries, or as it is now, on which a move is put together."""

    suggests = False
    text = ""

    def __init__(self, keeper: Scorekeeper, at: int | None = None) -> None:
        super().__init__()
        self.keeper, self.at = keeper, at

    def sight(self, peeking: str) -> View:
        view = self.keeper.view(peeking)
        # A referee prices cities in the order named, as a player at a strict table must.
        view = replace(view, options=replace(view.options, bots={}, advice="bookkeeping"))
        return view if self.at is None else view.until(self.at)

    def jobs(self) -> list[Chore]:
        return []

    def steps(self) -> Steps | None:
        return None

    def status(self) -> Text:
        return verdicts.moment(self.position)

    def _typed_line(self, text: str) -> None:
        self.submit(notation_for(self.position.rules).read(text))

    def bar(self) -> Iterable[Key]:
        example = t("In the notation of records, which is English: “{entry}”", entry=f"{self.position.order[0]} passes")
        ask = self.opener(TextEntry, t("Type it"), self._typed_line, self.text, example)
        return [*self.map_keys(), Key("type", t("Type it"), ask, "l", icon="keyboard")]


class Trial(MoveEntry):
    lenient = True
    drafted: ClassVar[Kinds] = {"turn": tuple[str, str] | None}

    def __init__(self, keeper: Scorekeeper, at: int | None = None, turn: tuple[str, str] | None = None) -> None:
        """With a `turn`, the game is taken as if that player were due in that phase."""
        super().__init__(keeper, at)
        self.turn = turn
        self._supposed: tuple[Position, Game] | None = None

    def sight(self, peeking: str) -> View:
        view = super().sight(peeking)
        if self.turn is None:
            return view
        if self._supposed is None or self._supposed[0] is not view.position:
            self._supposed = view.position, turn_of(view.game, *self.turn)
        return replace(view, game=self._supposed[1])

    def load_draft(self, data: Data) -> None:
        self._supposed = None
        super().load_draft(data)

    def heading(self) -> str:
        return t("Rule on a move")

    def news(self) -> Blocks:
        return [Note(t("This move gets a verdict, and is not entered."), "accent")]

    def _judged_view(self) -> View:
        """Gives the view with the game's own options, since only the desk is kept from advising."""
        return replace(self.view, options=self.keeper.view().options)

    def submit(self, *moves: Move) -> None:
        self.app.open(VerdictSheet(self._judged_view, moves[0]))

    def _suppose(self, turn: tuple[str, str]) -> None:
        turn_of(super().sight("").game, *turn)
        self.turn, self._supposed = turn, None

    def bar(self) -> Iterable[Key]:
        ask = self.opener(TurnPicker, self.position, self._suppose)
        return [*super().bar(), Key("suppose", t("Another turn"), ask, "j", icon="users")]


class TurnPicker(Question[tuple[str, str]]):
    """Asks for a player and a phase."""

    def __init__(self, position: Position, done: Callable[[tuple[str, str]], object]) -> None:
        super().__init__(t("Another turn"), done)
        self.position = position

    def _keys(self, phase: str) -> Keys:
        title, setup = nouns.phase(self.position, phase), self.position.rules.setup
        keys = [
            Key(
                f"pick:{(name, phase)}",
                pieces.pawn(setup, name),
                partial(self.answer, (name, phase)),
                name=f"{name} · {title}",
            )
            for name in self.position.order
        ]
        return Keys(keys, "actions", title)

    def body(self) -> Blocks:
        return [Section("", [self._keys(phase) for phase in self.position.rules.flow.phases])]


def turn_of(game: Game, name: str, phase: str) -> Game:
    """Gives the game as if it were that player's turn in that phase."""
    queue = game.position.rules.flow.phases[cast(Phase, phase)].queue(game.position)
    return game.play(SetPhase(phase, queue[queue.index(name) :]))
