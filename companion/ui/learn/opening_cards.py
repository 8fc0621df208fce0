"""The coach's few cards, for somebody to read out before round 1."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import cycle
from typing import ClassVar

from companion.engine.position import Position
from companion.ui import art
from companion.ui.kit.canvas import Region
from companion.ui.kit.drafting import Kinds
from companion.ui.kit.lettering import say_large
from companion.ui.kit.page import Key, Page
from companion.ui.learn.illustrations import paint_market
from companion.ui.presenters.choice import presenter_for
from companion.ui.shell import Screen
from companion.words.coach import opening_cards
from companion.words.language import t
from companion.words.spaces import house_prices

SHOWN_INCOMES = 7


def _paint_row_of_houses(page: Page, labels: list[str], colours: Iterable[str]) -> None:
    region = Region(0, page.y, page.width, 4 if page.look.aspect else 1)
    page.put(0, page.y, " ".join(f"⌂{label}" for label in labels), "bold")
    across, down = page.look.units(region)
    pitch = min(across / len(labels), 1.1 * down)
    houses = enumerate(zip(labels, colours, strict=False))
    page.picture(
        region,
        "".join(art.house((at + 0.5) * pitch, down / 2, 0.8 * pitch, colour, label) for at, (label, colour) in houses),
    )
    page.y = region.bottom


def _paint_aim(page: Page, position: Position) -> None:
    count, setup = position.rules.terms.end_cities, position.rules.setup
    _paint_row_of_houses(
        page, [str(number) for number in range(1, count + 1)], [setup.colour(position.order[0])] * count
    )


def _paint_house_prices(page: Page, position: Position) -> None:
    rules = position.rules
    prices = [price for step in ((1, 2, 3) if rules.terms.has_steps else (1,)) for price in house_prices(rules, step)]
    _paint_row_of_houses(page, [str(price) for price in prices], cycle(map(rules.setup.colour, rules.setup.players)))


def _paint_incomes(page: Page, position: Position) -> None:
    counts = range(SHOWN_INCOMES)
    incomes = [str(position.rules.figures.payment(count)) for count in counts]
    page.columns([t("Cities powered"), *map(str, counts)], [[t("Income"), *incomes]])


PICTURES: dict[str, Callable[[Page, Position], None]] = {
    "aim": _paint_aim,
    "auction": paint_market,
    "fuel": lambda page, position: presenter_for(position).paint_supplies(page, {}, airy=False),
    "building": _paint_house_prices,
    "income": _paint_incomes,
}


class OpeningCards(Screen):
    widest = 76
    drafted: ClassVar[Kinds] = {"at": int}

    def __init__(self, position: Position) -> None:
        super().__init__()
        self.position, self.at = position, 0

    def heading(self) -> str:
        cards = opening_cards(self.position.rules)
        return f"{self.at + 1}/{len(cards)} · {cards[self.at].title}"

    def announcement(self) -> str:
        return opening_cards(self.position.rules)[self.at].text

    def paint(self, page: Page) -> None:
        card = opening_cards(self.position.rules)[self.at]
        say_large(page, card.text)
        page.gap()
        if picture := PICTURES.get(card.key):
            picture(page, self.position)

    def actions(self) -> Iterable[Key]:
        turn_to, is_last = self.setter("at"), self.at + 1 == len(opening_cards(self.position.rules))
        yield Key("earlier", t("Card before"), partial(turn_to, self.at - 1) if self.at else None, "b")
        onward = self.app.back if is_last else partial(turn_to, self.at + 1)
        yield Key("next", t("Start playing") if is_last else t("Next"), onward, primary=True)
