"""After a game: where each player left money or the win lying."""

from collections.abc import Callable, Iterable

from companion.advice.review import Review, review
from companion.scorekeeper.view import View
from companion.ui import pieces
from companion.ui.kit.page import Key, Page
from companion.ui.kit.search import Search, result_of
from companion.ui.kit.text import Span, Text
from companion.ui.shell import Screen
from companion.ui.sums.charts import ChartSheet
from companion.words import nouns
from companion.words.language import t


def _cell(value: Text | int) -> Text:
    return Span(str(value), "bold") if isinstance(value, int) else value


class ReviewSheet(Screen):
    def __init__(self, view: View) -> None:
        super().__init__()
        self.game, self.names = view.game, [each.player for each in view.position.standings]
        self._search = Search(step for name in self.names for step in result_of(review(self.game, name)))

    def heading(self) -> str:
        return t("Review")

    def search(self) -> Search[Review]:
        return self._search

    def paint(self, page: Page) -> None:
        found = self._search.found
        lines: dict[str, Callable[[Review], Text | int]] = {
            t("Paid above the minimum in auctions"): lambda each: each.above_minimum,
            t("Overpaid in building order"): lambda each: each.overpaid,
            t("Fuel never burnt"): lambda each: pieces.heap(each.unburnt) or "–",
            t("Cities left unpowered"): lambda each: each.unpowered,
            t("Rounds in which they could have ended the game and won"): lambda each: (
                nouns.listed(each.missed_wins) if each.missed_wins else "–"
            ),
        }
        names = [pieces.name_chip(self.game.setup, name, 12) for name in self.names[: len(found)]]
        rows: list[list[Text]] = [[label, *(_cell(value(each)) for each in found)] for label, value in lines.items()]
        page.columns([], [["", *names], *rows])
        if self._search.running:
            page.label(t("Searching…"))

    def actions(self) -> Iterable[Key]:
        return [Key("charts", t("Charts"), self.opener(ChartSheet, View(self.game)), "c")]
