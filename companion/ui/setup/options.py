"""How this table plays: money, advice, the coach, who deals, and house rules."""

import secrets
from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from companion.engine.setup import HOUSE_RULE_RANGES
from companion.outpost.box import MONEY
from companion.ui.kit.pads import NumberPad
from companion.ui.kit.page import Key, Page
from companion.ui.kit.sheet import Sheet, choices
from companion.ui.setup.draft import Draft, Step
from companion.ui.table.menu import paint_options
from companion.variants.assemble import printed_numbers
from companion.words import nouns
from companion.words.language import t


class OptionsStep(Step):
    def __init__(self, draft: Draft, then: Callable[[Draft], Sheet]) -> None:
        super().__init__(draft)
        self.then = then

    def heading(self) -> str:
        return t("How do you play?")

    def _set_dealer(self, dealt: bool) -> None:
        self.draft.options = replace(self.draft.options, seed=secrets.randbits(32) if dealt else None)

    def paint(self, page: Page) -> None:
        draft = self.draft
        paint_options(page, draft.options, partial(setattr, draft, "options"))
        if not draft.mid_game and (not draft.is_outpost or draft.box.complete):
            page.label(t("Cards"))
            decks = {False: t("Our real deck"), True: t("The app deals")}
            page.keys(choices("dealer", decks, draft.options.seed is not None, self._set_dealer))
        page.label(t("House rules"))
        chosen = nouns.house_rules(draft.house_rules)
        page.keys([Key("house", chosen, self.opener(HouseRulesSheet, draft), "h")])

    def following(self) -> Sheet:
        return self.then(self.draft)


class HouseRulesSheet(Sheet):
    widest = 56

    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self.draft = draft

    def heading(self) -> str:
        return t("House rules")

    def _printed(self) -> dict[str, int]:
        draft, count = self.draft, len(self.draft.seats)
        if draft.is_outpost:
            return dict(zip(("money", "step2", "end"), (MONEY, *draft.box.thresholds(count)), strict=True))
        return printed_numbers(draft.figures, count, draft.variant)

    def _set(self, name: str, value: int) -> None:
        self.draft.house_rules = replace(
            self.draft.house_rules, **{name: None if value == self._printed()[name] else value}
        )

    def paint(self, page: Page) -> None:
        chosen = self.draft.house_rules.chosen()
        for name, printed in self._printed().items():
            label, change, limits = t(nouns.HOUSE_RULES[name]), partial(self._set, name), HOUSE_RULE_RANGES[name]
            if name == "regions":
                limits = 1, len(self.draft.figures.board.regions)
            note = f" ({t('printed: {value}', value=printed)})" if name in chosen else ""
            page.count(
                name,
                label + note,
                chosen.get(name, printed),
                limits,
                change,
                self.opener(NumberPad, label, change, limits),
            )
