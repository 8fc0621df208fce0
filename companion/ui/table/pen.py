"""Writing moves into a saved game, and offering to let a refused one stand."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from companion.advice.history import paid_out
from companion.advice.proxies import Proxy
from companion.advice.verdict import let_stand_form
from companion.engine.facts import Refusal
from companion.engine.moves import Move, SetMoney
from companion.engine.play import apply
from companion.engine.position import Position
from companion.record.entries import notation_for
from companion.record.writing import write_entry
from companion.scorekeeper.keeper import Scorekeeper
from companion.ui.desks.desk import PricePad
from companion.ui.kit.keys import Key
from companion.ui.presenters.choice import presenter_for
from companion.ui.shell import Shell
from companion.words.language import t

SHORT_OF_MONEY = "short:"
"""It starts the door of the question of what is left, which a refusal opens and no lasting key."""


@contextmanager
def remembering(app: Shell, keeper: Scorekeeper) -> Iterator[None]:
    """Updates the table's box with what the block's change to a game says of the cards."""
    before = keeper.view().position
    yield
    if app.keeps_score:
        presenter_for(keeper.view().position).remember(app.folder.box, before)


class Pen:
    def __init__(self, app: Shell, keeper: Scorekeeper) -> None:
        self.app, self.keeper = app, keeper
        self._refused: tuple[Refusal, Position, Move] | None = None

    def submit(self, seen: Position, *moves: Move, may_be_short: bool = False, proxies: Sequence[Proxy] = ()) -> None:
        self.app.hold()
        try:
            with remembering(self.app, self.keeper):
                self.keeper.submit(seen, *moves, may_be_short=may_be_short, proxies=proxies)
        except Refusal as refusal:
            self._refused = refusal, seen, moves[0]
            raise
        self.app.moved()

    def _submit_short(self, seen: Position, move: Move, short: Refusal, left: int) -> None:
        name, amount = short.facts["player"], short.facts["amount"]
        if paid_out(apply(seen, move).chores)[name]:
            moves = [move, SetMoney(name, left)] if left else [move]
        else:
            # A bid is paid later, so the player needs the money now.
            moves = [SetMoney(name, amount + left), move]
        self.submit(seen, *moves, may_be_short=True)
        self.app.back_to_game()

    def let_stand(self, seen: Position, move: Move) -> None:
        """Enters a move that the table excuses. If the app has too little money for it, it asks what is really left."""
        try:
            self.submit(seen, move)
        except Refusal as refusal:
            if refusal.rule != "money.short":
                raise
            title = t("After paying {amount}, how much does {player} have left?", **refusal.facts)
            pad = PricePad(title, partial(self._submit_short, seen, move, refusal), 0)
            pad.door = SHORT_OF_MONEY + write_entry(move)
            self.app.open(pad)
        else:
            self.app.back_to_game()

    def ask_again(self, line: str) -> None:
        """Reopens the question of what is left after this entry."""
        position = self.keeper.view().position
        self.let_stand(position, notation_for(position.rules).read(line))

    def stand_keys(self, refusal: Refusal) -> tuple[Key, ...]:
        if not self._refused or self._refused[0] is not refusal or refusal.rule.startswith(("save.", "seat.")):
            return ()
        _, seen, move = self._refused
        excused = self.app.keeps_score and let_stand_form(seen, move)
        return (Key("stand", t("Let it stand"), partial(self.let_stand, seen, excused), "!"),) if excused else ()
