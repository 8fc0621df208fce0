"""How this table plays: money, advice, the coach, who deals, and house rules."""

from collections.abc import Iterable
from functools import partial

from msgspec.structs import replace

from companion.engine.facts import Refusal
from companion.scorekeeper.keeper import hashed
from companion.ui.drafts import Draft, Step
from companion.ui.kit.pads import NumberPad, TextEntry
from companion.ui.kit.page import Key, Page
from companion.ui.kit.sheet import choices
from companion.ui.options import paint_money, paint_options
from companion.ui.shell import Screen
from companion.words import nouns
from companion.words.language import t


class OptionsStep(Step[Draft]):
    def heading(self) -> str:
        return t("How do you play?")

    def _set_dealer(self, dealt: bool) -> None:
        party = self.draft.party
        party.options = replace(party.options, seed=self.app.dice.getrandbits(32) if dealt else None)

    def _lock(self, code: str) -> None:
        if not code.strip():
            raise Refusal("seat.code")
        party = self.draft.party
        party.code, party.options = (
            hashed(code.strip()),
            replace(party.options, advice="bookkeeping", coach=False, clock=True),
        )

    def _tournament_key(self) -> Key:
        party, title = self.draft.party, t("Tournament")
        hint = t("Bookkeeping only, routes as named, and the clock. Changing an option then takes this code.")
        ask = self.opener(TextEntry, t("The referee's code"), self._lock, "", hint)
        return Key(
            "tournament", title, partial(setattr, party, "code", "") if party.code else ask, "t", on=bool(party.code)
        )

    def paint(self, page: Page) -> None:
        draft, party = self.draft, self.draft.party
        paint_money(page, party.secret, party.choose_money)
        paint_options(page, self.app, party.options, partial(setattr, party, "options"))
        if draft.can_be_dealt():
            page.label(t("Cards"))
            page.keys(
                choices(
                    "dealer",
                    {False: t("Our real deck"), True: t("The app deals")},
                    party.options.seed is not None,
                    self._set_dealer,
                )
            )
        page.label(t("House rules"))
        page.keys(
            [
                Key("house", nouns.house_rules(draft.house_rules), self.opener(HouseRulesSheet, draft), "h"),
                self._tournament_key(),
            ]
        )

    def proceed(self) -> None:
        self.draft.open_own_steps(self.app)

    def actions(self) -> Iterable[Key]:
        if self.draft.party.has_chosen_money:
            return super().actions()
        return [Key("next", t("Choose open or secret money"), None)]


class HouseRulesSheet(Screen):
    widest = 56

    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self.draft = draft

    def heading(self) -> str:
        return t("House rules")

    def _set(self, name: str, value: int) -> None:
        self.draft.house_rules = replace(
            self.draft.house_rules, **{name: None if value == self.draft.printed_numbers()[name] else value}
        )

    def paint(self, page: Page) -> None:
        chosen = self.draft.house_rules.chosen()
        for name, printed in self.draft.printed_numbers().items():
            label, change = t(nouns.HOUSE_RULES[name]), partial(self._set, name)
            limits = self.draft.house_rule_limits(name)
            note = f" ({t('printed: {value}', value=printed)})" if name in chosen else ""
            page.count(
                name,
                label + note,
                chosen.get(name, printed),
                limits,
                change,
                self.opener(NumberPad, label, change, limits),
            )
