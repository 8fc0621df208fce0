"""India: every garbage plant burns one token more than is printed."""

from collections.abc import Iterable, Mapping
from typing import ClassVar

from msgspec.structs import replace

from companion.components.figures import Figures
from companion.components.text import N_
from companion.engine.passage import Passage
from companion.engine.rule import Rule
from companion.engine.ruleset import Ruleset
from companion.engine.setup import Setup


class PoorGarbage(Rule, frozen=True):
    """A card that states what it stores is the board's own, and has been changed already."""

    title: ClassVar[str] = N_("Poor garbage")
    wording: ClassVar[Mapping[str, str]] = {
        "card/plant/garbage": N_("Here a garbage plant burns one token more than is printed on it."),
    }

    def figures(self, setup: Setup, usual: Figures) -> Figures:
        changed = {
            number: replace(card, burns=card.burns + 1, stores=card.room)
            for number, card in usual.plants.items()
            if card.fuel == "garbage" and not card.stores
        }
        return replace(usual, plants=usual.plants | changed)

    def help(self, rules: Ruleset) -> Iterable[Passage]:
        text = N_("A garbage plant burns one token more than is printed, and stores no more than usual.")
        yield Passage(
            "fuel",
            text,
            "fuel.storage power.fuel",
            question=N_("How much does a garbage plant burn?"),
            also="extra garbage, need, less efficient, garbage plants different, garbage plant store",
        )
