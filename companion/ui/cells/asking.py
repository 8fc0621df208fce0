"""The questions that a catch-up puts before it is entered, for figures that only the table knows."""

from collections.abc import Callable

from companion.advice.sketch import Sketch
from companion.engine import moves as m
from companion.engine.guesses import kind_of, owner_of
from companion.engine.memo import SALE
from companion.ui.cells.editors import memo_options
from companion.ui.desks.money_pad import MoneyPad
from companion.ui.kit.pads import Menu
from companion.ui.kit.sheet import Sheet
from companion.words import moves as wording
from companion.words.language import t


def question_for(sketch: Sketch, id: str, answer: Callable[[m.Correction], object]) -> Sheet:
    """Returns the sheet that asks for one of the figures in `sketch.to_ask()`."""
    if kind_of(id) == "money":
        return MoneyPad(owner_of(id), answer, is_optional=True)
    if id == "step":
        steps = {step: t("Step {step}", step=step) for step in (1, 2, 3)}
        return Menu(t("Which Step is it?"), lambda step: answer(m.SetStep(step)), steps)
    memo = sketch.position.rules.memos[owner_of(id)]
    title = t("Has anybody bought a plant in this round?") if memo is SALE else t(memo.label)
    options = {each: wording.memo_value(each) for each in memo_options(sketch, memo)}
    return Menu(title, lambda value: answer(m.SetMemo(memo.key, value)), options)
