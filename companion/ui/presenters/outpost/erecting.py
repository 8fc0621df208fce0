"""Putting up houses and buildings, with a map or without one."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import ClassVar

from companion.advice.remarks import earlier_players
from companion.advice.routes import Plan
from companion.engine.building import Quote
from companion.engine.facts import Refusal
from companion.engine.moves import Move, PlayerMove, Suppose
from companion.engine.play import apply
from companion.engine.position import Position
from companion.outpost.building import cheapest_pieces
from companion.outpost.colony import colony
from companion.outpost.moves import Erect, Piece
from companion.outpost.tableau import best_arrangement
from companion.ui.desks.consequences import change
from companion.ui.desks.desk import Desk
from companion.ui.kit.blocks import Blocks, Facts, Fold, Keys
from companion.ui.kit.drafting import Data, Kinds
from companion.ui.kit.keys import Key, choices
from companion.ui.kit.pads import NumberPad, counter, toggled
from companion.ui.kit.text import Span, Text
from companion.ui.maps import Marks
from companion.ui.presenters.outpost.faces import kind_keys
from companion.ui.presenters.outpost.staffing import adjustment, paying_more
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

    def _erected(self, position: Position, pieces: Sequence[Piece]) -> tuple[Position, tuple[Quote, ...]]:
        """Gives the position with these pieces put up, whatever they cost, and their prices. Raises `Refusal`."""
        outcome = apply(position, Suppose((Erect(self.name, tuple(pieces)),)))
        return outcome.position, tuple(each for chore in outcome.chores for each in chore.facts.get("quotes", ()))

    def choose(self, pieces: Sequence[Piece]) -> None:
        try:
            if self.hints and colony(self.position).has_map:
                pieces = cheapest_pieces(colony(self.position), self.name, pieces)
            self.built, self.quotes = self._erected(self.position, pieces)
        except Refusal:
            if not self.host.lenient:
                raise
            self.host.submit(Erect(self.name, tuple(pieces)))
            return
        self.pieces = list(pieces)

    def _prices(self) -> dict[str, int]:
        prices = {}
        for city in self.position.rules.network.links:
            with suppress(Refusal):
                _, (priced,) = self._erected(self.built, [Piece(self.kind, city)])
                prices[city] = priced.cost
        return prices

    def toggle(self, city: str) -> None:
        self.choose(toggled(self.pieces, Piece(self.kind, city)))

    def _add(self) -> None:
        count = len(self.pieces)
        self.choose([*self.pieces, Piece(self.kind, "", self.links, self.space if self.kind == "house" else 0)])
        # A piece that has only got a verdict keeps what was entered for it.
        if len(self.pieces) > count:
            self.links = 0

    def _remove(self, at: int) -> None:
        self.choose(self.pieces[:at] + self.pieces[at + 1 :])

    def marks(self) -> Marks:
        notes = {city: Span(f"€{cost}", "good") for city, cost in self._prices().items() if self.hints}
        return Marks(self.toggle, notes, self.quotes, [piece.city for piece in self.pieces])

    def instruction(self) -> str:
        if colony(self.position).has_map:
            return t("Choose a piece, and tap its city")
        return t("Add each piece, with what its links cost")

    def _city_list(self) -> Fold:
        prices = self._prices() if self.hints else {}
        keys = [
            Key(
                f"list:{city}",
                [city, Span(f" €{prices[city]}", "good")] if city in prices else city,
                partial(self.toggle, city),
                on=Piece(self.kind, city) in self.pieces,
            )
            for city in sorted(self.position.rules.network.links)
        ]
        return Fold("cities", t("Cities as a list"), [Keys(keys, "choice")])

    def _unplaced_controls(self) -> Blocks:
        """Gives the keys that price a piece where the app has no map."""
        spaces = dict(enumerate(map(str, self.position.rules.figures.house_prices[: self.position.step])))
        space_keys = choices("space", spaces, self.space, partial(setattr, self, "space"))
        set_links = partial(setattr, self, "links")
        return [
            Keys(space_keys, "choice", t("House prices")) if self.kind == "house" and len(spaces) > 1 else None,
            counter(
                "links", t("Links"), self.links, (0, 999), set_links, self.opener(NumberPad, t("Links"), set_links)
            ),
            Keys([Key("add", t("Add"), self._add, "a", icon="plus")]),
        ]

    def _piece_keys(self) -> list[Key]:
        keys = []
        for at, (piece, priced) in enumerate(zip(self.pieces, self.quotes, strict=True)):
            label = f"{nouns.piece(piece.city, piece.kind)} €{priced.cost}"
            name = t("Take back piece {number}: {piece}", number=at + 1, piece=label)
            keys.append(Key(f"piece:{at}", label, partial(self._remove, at), icon="x", tone="lesser", name=name))
        return keys

    def controls(self) -> Blocks:
        has_map = colony(self.position).has_map
        return [
            kind_keys(KINDS, self.kind, partial(setattr, self, "kind")),
            *(() if has_map else self._unplaced_controls()),
            Keys(self._piece_keys(), "choice", t("In this turn")) if self.pieces else None,
            adjustment(self, self.name, self.adjust, partial(setattr, self, "adjust")),
            self._city_list() if has_map else None,
        ]

    def overtaken(self, move: PlayerMove) -> tuple[str, ...]:
        if colony(self.position).has_map and self.pieces:
            return earlier_players(self.position, self.name)
        return paying_more(colony(self.built), self.name, best_arrangement(colony(self.built), self.name))

    def _growth(self) -> list[tuple[Text, Text]]:
        """Gives the player's cities, and any slots that the pieces open, before and after."""
        before, after, name = colony(self.position), colony(self.built), self.name
        counts = {
            t("Cities"): (before.players[name].city_count, after.players[name].city_count),
            t("Plant slots"): (before.tableaus[name].plants, after.tableaus[name].plants),
            t("Shelter slots"): (before.tableaus[name].shelters, after.tableaus[name].shelters),
        }
        return [(label, change(old, new)) for label, (old, new) in counts.items() if old != new or label == t("Cities")]

    def confirmation(self) -> Blocks:
        move = Erect(self.name, tuple(self.pieces), self.adjust)
        cost = max(0, sum(each.cost for each in self.quotes) + self.adjust)
        label = t("Pay {amount}", amount=cost) if self.pieces else t("Build nothing")
        return [
            *self.warning_notes(move),
            Facts([*(self.money_after(self.name, cost) if cost else ()), *self._growth()]),
            Keys([*self.peek_keys(self.name), self.commit(label, move)]),
        ]
