"""Putting up houses and buildings, with a map or without one."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import ClassVar

from companion.advice.remarks import earlier_players
from companion.advice.routes import Plan
from companion.engine.building import Quote
from companion.engine.facts import Refusal
from companion.engine.moves import Move, PlayerMove
from companion.engine.table import Table
from companion.outpost.building import cheapest_pieces, put_up
from companion.outpost.colony import colony
from companion.outpost.moves import Erect, Piece
from companion.outpost.tableau import best_arrangement
from companion.ui.board.marks import Marks
from companion.ui.desks.desk import Desk
from companion.ui.kit.drafting import Data, Kinds
from companion.ui.kit.pads import NumberPad, toggled
from companion.ui.kit.page import Key, Page
from companion.ui.kit.sheet import choices
from companion.ui.kit.text import Span
from companion.ui.presenters.outpost.staffing import paint_adjustment, paying_more
from companion.words import nouns
from companion.words.language import t

KINDS = ("house", "plant", "shelter")


class ErectDesk(Desk):
    wants_map = builds = True
    drafted: ClassVar[Kinds] = {"kind": str, "links": int, "space": int, "adjust": int, "pieces": list[Piece]}

    def prepare(self) -> None:
        self.kind, self.links, self.space, self.adjust = "house", 0, 0, 0
        self.choose([])

    def recall(self, move: Move) -> None:
        if isinstance(move, Erect):
            self.choose(move.pieces)
            self.adjust = move.adjust

    def load_draft(self, data: Data) -> None:
        super().load_draft(data)
        self.follow()

    def adopt(self, plan: Plan) -> None:
        self.choose([Piece("house", city) for city in plan.cities])

    def follow(self) -> None:
        try:
            self.choose(self.pieces)
        except Refusal:
            self.choose([])

    def choose(self, pieces: Sequence[Piece]) -> None:
        table = Table(self.position)
        try:
            if self.hints and colony(self.position).has_map:
                pieces = cheapest_pieces(colony(self.position), self.name, pieces)
            self.quotes: tuple[Quote, ...] = put_up(table, self.name, pieces)
        except Refusal:
            if not self.host.lenient:
                raise
            self.host.submit(Erect(self.name, tuple(pieces)))
            return
        self.pieces, self.built = list(pieces), table.now

    def _prices(self) -> dict[str, int]:
        prices = {}
        for city in self.position.rules.network.links:
            with suppress(Refusal):
                prices[city] = put_up(Table(self.built), self.name, [Piece(self.kind, city)])[0].cost
        return prices

    def toggle(self, city: str) -> None:
        self.choose(toggled(self.pieces, Piece(self.kind, city)))

    def _add(self) -> None:
        self.choose([*self.pieces, Piece(self.kind, "", self.links, self.space if self.kind == "house" else 0)])
        self.links = 0

    def _remove(self, at: int) -> None:
        self.choose(self.pieces[:at] + self.pieces[at + 1 :])

    def marks(self) -> Marks:
        notes = {city: Span(f"€{cost}", "bold good") for city, cost in self._prices().items() if self.hints}
        return Marks(self.toggle, notes, self.quotes, [piece.city for piece in self.pieces])

    def paint(self, page: Page) -> None:
        page.bar(choices("kind", {kind: nouns.noun(kind) for kind in KINDS}, self.kind, partial(setattr, self, "kind")))
        paint_adjustment(page, self, self.name, self.adjust, partial(setattr, self, "adjust"))
        if colony(self.position).has_map:
            prices = self._prices()
            notes = {city: f" €{cost}" for city, cost in prices.items() if self.hints}
            page.keys(
                Key(
                    f"list:{city}",
                    city + notes.get(city, ""),
                    partial(self.toggle, city),
                    on=Piece(self.kind, city) in self.pieces,
                )
                for city in sorted(self.position.rules.network.links)
            )
            return
        if self.kind == "house" and self.position.step > 1:
            spaces = dict(enumerate(map(str, self.position.rules.figures.house_prices[: self.position.step])))
            page.keys(choices("space", spaces, self.space, partial(setattr, self, "space")))
        change = partial(setattr, self, "links")
        page.count("links", t("Links"), self.links, (0, 999), change, self.opener(NumberPad, t("Links"), change))
        page.keys([Key("add", t("Add"), self._add, "a")])

    def overtaken(self, move: PlayerMove) -> tuple[str, ...]:
        if colony(self.position).has_map and self.pieces:
            return earlier_players(self.position, self.name)
        return paying_more(colony(self.built), self.name, best_arrangement(colony(self.built), self.name))

    def paint_confirm(self, page: Page) -> None:
        self.paint_warnings(page, Erect(self.name, tuple(self.pieces), self.adjust))
        page.keys(
            Key(
                f"piece:{at}",
                f"{nouns.piece(piece.city, piece.kind)} {priced.cost}",
                partial(self._remove, at),
                on=True,
            )
            for at, (piece, priced) in enumerate(zip(self.pieces, self.quotes, strict=True))
        )
        cost = max(0, sum(each.cost for each in self.quotes) + self.adjust)
        self.paint_left(page, self.name, cost)
        label = t("Pay {amount}", amount=cost) if self.pieces else t("Build nothing")
        page.keys([self.commit(label, Erect(self.name, tuple(self.pieces), self.adjust))])
