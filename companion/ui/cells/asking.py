"""The questions that a catch-up puts before it is entered, for figures that only the table knows."""

from collections.abc import Callable, Iterable
from functools import partial

from companion.advice.sketch import Sketch
from companion.engine import moves as m
from companion.engine.guesses import kind_of, owner_of
from companion.engine.memo import SALE
from companion.engine.position import UNCOUNTED
from companion.ui.cells.editors import memo_options
from companion.ui.kit.pads import Menu, NumberPad
from companion.ui.kit.page import Key
from companion.ui.kit.sheet import Sheet
from companion.words import moves as wording
from companion.words.language import t

Answer = Callable[[m.Correction], object]


class MoneyPad(NumberPad):
    """Asks for a player's money, which the table may leave unknown."""

    def __init__(self, name: str, answer: Answer) -> None:
        title = t("How much money does {player} have?", player=name)
        super().__init__(title, lambda amount: answer(m.SetMoney(name, amount)), (0, UNCOUNTED))
        self._leave_unknown = partial(answer, m.SetMoney(name, None))

    def _skip(self) -> None:
        self._leave_unknown()
        self.app.close(self)

    def actions(self) -> Iterable[Key]:
        return [Key("unknown", t("Leave it unknown"), self._skip)]


def question_for(sketch: Sketch, id: str, answer: Answer) -> Sheet:
    """Returns the sheet that asks for one of the figures in `sketch.to_ask()`."""
    if kind_of(id) == "money":
        return MoneyPad(owner_of(id), answer)
    if id == "step":
        steps = {step: t("Step {step}", step=step) for step in (1, 2, 3)}
        return Menu(t("Which Step is it?"), lambda step: answer(m.SetStep(step)), steps)
    memo = sketch.position.rules.memos[owner_of(id)]
    title = t("Has anybody bought a plant in this round?") if memo is SALE else t(memo.label)
    options = {each: wording.memo_value(each) for each in memo_options(sketch, memo)}
    return Menu(title, lambda value: answer(m.SetMemo(memo.key, value)), options)
