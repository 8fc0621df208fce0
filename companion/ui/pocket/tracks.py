"""One fuel as the calculator asks for it: its track, and how many tokens the player wants."""

from collections.abc import Iterator
from functools import partial
from itertools import groupby

from companion.advice.pocket.laying import ME, market_of
from companion.advice.pocket.needs import memos_that_change
from companion.components.fuel import Fuels
from companion.engine.fuel_market import basket_price, prices, slot_prices, store
from companion.engine.position import Position, track_id
from companion.ui.desks.forms import fuel_label
from companion.ui.kit.blocks import Keys, Paragraph, Section
from companion.ui.kit.keys import Key
from companion.ui.kit.text import Text, Token
from companion.ui.pocket import facts
from companion.ui.pocket.facts import Fact
from companion.ui.pocket.pocket import Pocket
from companion.words import nouns
from companion.words.language import t

MOST_SHOWN = 3
"""Tokens that a space shows one by one."""


def track_hint() -> Paragraph:
    return Paragraph(t("Tap the cheapest space that has tokens. Tap it again if it is not full."), "aside")


class MarketTracks:
    """The tracks of the market at which the player buys, in a position that the slate has been laid out as."""

    def __init__(self, pocket: Pocket, position: Position) -> None:
        self.pocket, self.slate, self.position = pocket, pocket.slate, position
        self.market = market_of(position.rules, self.slate)
        figures = position.rules.figures
        self.sold = [fuel for fuel in figures.fuels if fuel in figures.board.fuel[self.market]]

    def name(self, fuel: str) -> str:
        return nouns.fuel_kind(self.position.rules, fuel)

    def _facts(self, fuel: str) -> list[Fact]:
        pocket, board = self.pocket, self.pocket.board
        memos = pocket.kept(f"memos:{fuel}", board, partial(memos_that_change, board, self.slate, fuel))
        return [facts.memo(pocket, memo) for memo in memos]

    def knows(self, fuel: str, market: str = "") -> bool:
        is_entered = self.position.knows_track(market or self.market, fuel)
        return is_entered and not any(fact.is_open for fact in self._facts(fuel))

    def is_outdated(self, fuel: str, market: str = "") -> bool:
        return track_id(market or self.market, fuel) in self.slate.outdated

    def cost(self, basket: Fuels, market: str = "") -> str:
        """Gives the basket's price. It has a question mark if a track is from an earlier round."""
        fuels = [fuel for fuel, _ in basket.named()]
        if not all(self.knows(fuel, market) for fuel in fuels):
            return "?"
        cost = basket_price(self.position, market or self.market, basket, ME)
        return "–" if cost is None else f"€{cost}" + "?" * any(self.is_outdated(fuel, market) for fuel in fuels)

    def first_price(self, fuel: str) -> str:
        return self.cost(Fuels(**{fuel: 1}))

    def _fill(self, fuel: str, count: int) -> None:
        self.pocket.put(self.slate.with_track(self.market, fuel, count))

    def _spaces(self, fuel: str, count: int | None) -> Iterator[Key]:
        """Yields a key for each price on a fuel's track.

        A tap fills the track from that space up, and each further tap takes a token off that space.
        """
        slots = slot_prices(self.position, self.market, fuel)
        above = len(slots)
        for price, run in groupby(slots):
            most, above = above, above - len(list(run))
            here = max(0, min(count or 0, most) - above)
            begins = count is not None and above < count <= most and not self.is_outdated(fuel)
            tokens: Text = [Token(fuel)] * here if here <= MOST_SHOWN else Token(fuel, here)
            says = t("{fuel} from {price} up", fuel=self.name(fuel).capitalize(), price=price)
            yield Key(
                f"{fuel}:from:{price}",
                str(price),
                partial(self._fill, fuel, above + here - 1 if begins and here > 1 else most),
                on=begins,
                detail=tokens or ("?" if count is None else "·"),
                name=f"{says}: {here}" if begins else says,
            )

    def _want(self, fuel: str, count: int) -> None:
        self.pocket.note(wanted={**self.slate.wanted, fuel: count})

    def _counts(self, fuel: str, label: str) -> Keys | None:
        wanted = self.slate.wanted.get(fuel, 0)
        keys = facts.count_keys(
            self.pocket,
            fuel,
            t("{fuel} to buy", fuel=self.name(fuel)),
            wanted,
            max(len(prices(self.position, self.market, fuel, ME)), wanted),
            partial(self._want, fuel),
            lambda count: self.cost(Fuels(**{fuel: count})),
        )
        return facts.row(keys, label) if len(keys) > 1 else None

    def _note(self, fuel: str) -> str:
        left = len(prices(self.position, self.market, fuel, ME))
        if self.is_outdated(fuel):
            return t("from an earlier round")
        if left < self.position.fuel[self.market].of(fuel):
            return t("{count} can be bought in this Step", count=left)
        return t("only {count} left", count=left) if self.slate.wanted.get(fuel, 0) > left else ""

    def section(self, fuel: str, label: str, *more: Keys | None) -> Section:
        """Gives the track, and once that is known the counts to buy, under this `label`."""
        name, known = self.name(fuel).capitalize(), self._facts(fuel)
        title, asked = fuel_label(fuel, name), [fact.block() for fact in known]
        if any(fact.is_open for fact in known):
            return Section(title, [*asked, *more], is_bare=True, is_needed=True)
        count = self.slate.tracks.get(self.market, {}).get(fuel)
        is_empty = count == 0 and not self.is_outdated(fuel)
        words = t("sold out").capitalize() if is_empty else t("Mark as empty")
        empty = Key(f"{fuel}:empty", words, partial(self._fill, fuel, 0), on=is_empty, name=f"{name}: {words}")
        spaces = Keys(list(self._spaces(fuel, count)), "spaces")
        counts, note = (None, "") if count is None else (self._counts(fuel, label), self._note(fuel))
        return Section(title, [spaces, *asked, *more, counts], note=note, key=empty, is_bare=True, is_needed=True)

    def remarks(self, basket: Fuels) -> Iterator[Paragraph]:
        """Says what the basket's price takes for granted."""
        position = self.position
        for fuel, count in basket.named():
            if (selling := store(position, fuel)) and (more := count - position.fuel[self.market].of(fuel)) > 0:
                text = t(
                    "The store sells the last {count} at {price} each, if it has so many.",
                    count=more,
                    price=selling.price,
                )
                yield Paragraph(text, "aside")
        if position.rules.terms.tokens_a_turn and sum(basket) > 1:
            yield Paragraph(t("You buy one token a turn, so it costs more if others buy in between."), "aside")
