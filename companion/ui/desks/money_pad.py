"""The pad that asks how much money a player has."""

from collections.abc import Callable, Iterable
from functools import partial

from companion.engine.moves import SetMoney
from companion.engine.position import UNCOUNTED
from companion.ui.kit.keys import Key
from companion.ui.kit.pads import NumberPad
from companion.words.language import t


class MoneyPad(NumberPad):
    def __init__(self, name: str, enter: Callable[[SetMoney], object], *, is_optional: bool = False) -> None:
        """If it `is_optional`, the table may leave the money unknown."""
        title = t("How much money does {player} have?", player=name)
        super().__init__(title, lambda amount: enter(SetMoney(name, amount)), (0, UNCOUNTED))
        self._leave_unknown, self._is_optional = partial(enter, SetMoney(name, None)), is_optional

    def _skip(self) -> None:
        self._leave_unknown()
        self.app.close(self)

    def actions(self) -> Iterable[Key]:
        skip = [Key("unknown", t("Leave it unknown"), self._skip, tone="lesser")] if self._is_optional else []
        return [*skip, *super().actions()]
