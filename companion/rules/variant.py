"""A rule that a table adds by choice, and that depends on the board's other rules."""

from collections.abc import Sequence

from companion.components.figures import Figures, NamedRules
from companion.engine.rule import Rule
from companion.engine.ruleset import Terms
from companion.engine.setup import Setup


class Variant(Rule, frozen=True, kw_only=True):
    anywhere: bool = False
    """Whether it is played even where `check_board` would refuse it."""

    def check_board(self, setup: Setup, terms: Terms, rules: Sequence[Rule]) -> None:
        """Refuses a board whose figures or `rules` are in this variant's way. No rule has changed `terms` yet."""

    def changed_rules(self, figures: Figures) -> NamedRules:
        """Returns those of the board's rules that this variant plays differently, with all their parameters."""
        return {}
