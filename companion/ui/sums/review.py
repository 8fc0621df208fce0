"""After a game: where each player left money or the win lying."""

from collections.abc import Iterable
from typing import ClassVar

from companion.advice.review import Review, review
from companion.scorekeeper.view import View
from companion.ui import pieces
from companion.ui.keepsakes import who_won
from companion.ui.kit.blocks import Blocks, Facts, Heading, Paragraph, Section
from companion.ui.kit.keys import Key
from companion.ui.kit.page import PageKind
from companion.ui.kit.search import Search, result_of
from companion.ui.shell import Screen
from companion.ui.sums.charts import ChartSheet, side_by_side
from companion.words import nouns
from companion.words.language import t


class ReviewSheet(Screen):
    kind: ClassVar[PageKind] = "overview"

    def __init__(self, view: View) -> None:
        super().__init__()
        self.game, self.names = view.game, [each.player for each in view.position.standings]
        self._search = Search(step for name in self.names for step in result_of(review(self.game, name)))

    def heading(self) -> str:
        return t("Review")

    def search(self) -> Search[Review]:
        return self._search

    def _figures(self, each: Review) -> dict[str, str]:
        """Gives one player's figures by their labels. A fuel is listed if anybody has some of it left."""
        rules, everyone = self.game.position.rules, self._search.found
        left_over = [kind for kind in rules.figures.fuels if any(other.unburnt.of(kind) for other in everyone)]
        unburnt = {
            f"{t('Fuel never burnt')}: {nouns.fuel_kind(rules, kind)}": each.unburnt.of(kind) for kind in left_over
        }
        counts = {
            t("Paid above the minimum in auctions"): each.above_minimum,
            t("Overpaid in building order"): each.overpaid,
            **unburnt,
            t("Cities left unpowered"): each.unpowered,
        }
        missed = nouns.listed(each.missed_wins) if each.missed_wins else "–"
        figures = {label: str(count) for label, count in counts.items()}
        return figures | {t("Rounds in which they could have ended the game and won"): missed}

    def body(self) -> Blocks:
        position = self.game.position
        sections = [
            Section(pieces.pawn(self.game.setup, name), [Facts(list(self._figures(each).items()))])
            for name, each in zip(self.names, self._search.found, strict=False)
        ]
        return [
            Heading(who_won(position), t("Where money and chances were left lying")) if position.standings else None,
            *side_by_side(sections),
            Paragraph(t("Searching…"), "aside") if self._search.running else None,
        ]

    def bar(self) -> Iterable[Key]:
        return [Key("charts", t("Charts"), self.opener(ChartSheet, View(self.game)), "c", icon="chart-line")]
