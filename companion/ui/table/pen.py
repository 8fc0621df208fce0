"""Writing moves into a saved game, and offering to let a refused one stand."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from companion.advice.verdict import let_stand_form
from companion.engine.facts import Refusal
from companion.engine.moves import Move
from companion.engine.position import Position
from companion.scorekeeper.keeper import Scorekeeper
from companion.ui.kit.page import Key
from companion.ui.presenters.choice import presenter_for
from companion.ui.shell import Shell
from companion.words.language import t


@contextmanager
def remembering(app: Shell, keeper: Scorekeeper) -> Iterator[None]:
    """Around any change to a game, so that the table's box follows what it says of the cards."""
    before = keeper.view().position
    yield
    if app.keeps_score:
        presenter_for(keeper.view().position).remember(app.folder.box, before)


class Pen:
    def __init__(self, app: Shell, keeper: Scorekeeper) -> None:
        self.app, self.keeper = app, keeper
        self._refused: tuple[Refusal, Position, Move] | None = None

    def submit(self, seen: Position, *moves: Move) -> None:
        self.app.hold()
        try:
            with remembering(self.app, self.keeper):
                self.keeper.submit(seen, *moves)
        except Refusal as refusal:
            self._refused = refusal, seen, moves[0]
            raise
        self.app.moved()

    def _let_stand(self, seen: Position, move: Move) -> None:
        self.submit(seen, move)
        self.app.back_to_game()

    def stand_keys(self, refusal: Refusal) -> tuple[Key, ...]:
        if not self._refused or self._refused[0] is not refusal or refusal.rule.startswith(("save.", "seat.")):
            return ()
        _, seen, move = self._refused
        excused = self.app.keeps_score and let_stand_form(seen, move)
        return (Key("stand", t("Let it stand"), partial(self._let_stand, seen, excused), "!"),) if excused else ()
