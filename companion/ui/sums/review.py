"""After a game: where each player left money or the win lying."""

from collections.abc import Iterable

from companion.advice.review import Review, review
from companion.scorekeeper.view import View
from companion.ui import pieces
from companion.ui.kit.page import Key, Page
from companion.ui.kit.search import Search, result_of
from companion.ui.kit.text import Span, Text, width
from companion.ui.shell import Screen
from companion.ui.sums.charts import ChartSheet
from companion.words import nouns
from companion.words.language import t

ROOM_FOR_LABELS = 24
"""Columns that the labels need beside the players' figures. With fewer, each player has a table of their own."""


class ReviewSheet(Screen):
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

    def _paint_table(self, page: Page, chips: list[Span], figures: list[dict[str, str]]) -> None:
        rows: list[list[Text]] = [[label, *(Span(each[label], "bold") for each in figures)] for label in figures[0]]
        page.columns(["", *chips], rows)

    def paint(self, page: Page) -> None:
        figures = [self._figures(each) for each in self._search.found]
        chips = [pieces.name_chip(self.game.setup, name, 12) for name in self.names]
        if sum(width(chip) + 2 for chip in chips) + ROOM_FOR_LABELS > page.width:
            for chip, own in zip(chips, figures, strict=False):
                self._paint_table(page, [chip], [own])
        elif figures:
            self._paint_table(page, chips[: len(figures)], figures)
        if self._search.running:
            page.label(t("Searching…"))

    def actions(self) -> Iterable[Key]:
        return [Key("charts", t("Charts"), self.opener(ChartSheet, View(self.game)), "c")]
