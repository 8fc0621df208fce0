"""The choices that a setup seldom changes: the mode, the plants, advice, who deals, and house rules."""

from collections.abc import Iterable
from functools import partial
from typing import ClassVar

from msgspec.structs import replace

from companion.engine.facts import Refusal
from companion.record.options import Options
from companion.scorekeeper.keeper import hashed
from companion.ui.drafts import Draft
from companion.ui.kit.blocks import Beside, Blocks, Keys, Section, Stepper
from companion.ui.kit.keys import Key, choices
from companion.ui.kit.pads import NumberPad, TextEntry, counter
from companion.ui.kit.page import PageKind
from companion.ui.kit.text import Span
from companion.ui.options import LEVELS, option_choices
from companion.ui.shell import Screen, Shell
from companion.words import nouns
from companion.words.language import t


def options_key(app: Shell, draft: Draft) -> Key:
    return Key(
        "options", t("Options"), lambda: app.open(OptionsSheet(draft)), "o", tone="lesser", icon="sliders-horizontal"
    )


def options_line(draft: Draft) -> str:
    """Gives what the Options hold, in one line. A switch that is off goes unsaid."""
    options, house_rules = draft.final_options(), draft.house_rules
    unusual = {
        t("The app deals"): options.seed is not None,
        t("Tournament"): draft.party.code,
        t(LEVELS[options.advice]): options.advice != Options().advice,
        t("Coach"): options.coach,
        t("Clock"): options.clock,
    }
    rules = (
        t("House rules: {rules}", rules=nouns.house_rules(house_rules)) if house_rules.chosen() else t("No house rules")
    )
    return " · ".join((*draft.option_words(), *(word for word, holds in unusual.items() if holds), rules))


class OptionsSheet(Screen):
    kind: ClassVar[PageKind] = "overview"

    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self.draft = draft

    def heading(self) -> str:
        return t("Options")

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
        flip = partial(setattr, party, "code", "") if party.code else ask
        return Key("tournament", title, flip, "t", on=bool(party.code), icon="trophy")

    def body(self) -> Blocks:
        draft, party = self.draft, self.draft.party
        dealers = {False: t("Our real deck"), True: t("The app deals")}
        dealer_keys = choices("dealer", dealers, party.options.seed is not None, self._set_dealer)
        house_rules = t("House rules: {rules}", rules=nouns.house_rules(draft.house_rules))
        house = Key("house", house_rules, self.opener(HouseRulesSheet, draft), "h", tone="lesser", icon="pencil")
        rules = Section(
            "",
            [
                Keys(dealer_keys, "choice", t("Cards")) if draft.can_be_dealt() else None,
                Keys([house, self._tournament_key()], "choice", t("Rules")),
            ],
        )
        helping = Section("", option_choices(self.app, party.options, partial(setattr, party, "options")))
        own = draft.option_sections(self.app)
        return [Beside(own) if any(own) else None, Beside([helping, rules])]

    def actions(self) -> Iterable[Key]:
        return [Key("ok", t("Done"), self.app.back, primary=True)]


class HouseRulesSheet(Screen):
    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self.draft = draft

    def heading(self) -> str:
        return t("House rules")

    def _set(self, name: str, value: int) -> None:
        self.draft.house_rules = replace(
            self.draft.house_rules, **{name: None if value == self.draft.printed_numbers()[name] else value}
        )

    def _counter(self, name: str, printed: int) -> Stepper:
        chosen, limits = self.draft.house_rules.chosen(), self.draft.house_rule_limits(name)
        label, change = t(nouns.HOUSE_RULES[name]), partial(self._set, name)
        note = Span(f" ({t('printed: {value}', value=printed)})" if name in chosen else "", "accent")
        pad = self.opener(NumberPad, label, change, limits)
        return counter(name, [label, note], chosen.get(name, printed), limits, change, pad, label)

    def body(self) -> Blocks:
        title = t("For {count} players", count=len(self.draft.party.chairs))
        return [Section(title, [self._counter(*each) for each in self.draft.printed_numbers().items()])]

    def actions(self) -> Iterable[Key]:
        return [Key("ok", t("Done"), self.app.back, primary=True)]
