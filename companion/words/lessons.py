"""The tutorial's lessons: a position, a task, and what makes an answer right. The engine judges legality."""

from collections.abc import Callable
from typing import NamedTuple

from companion.components.fuel import Fuels
from companion.components.text import N_
from companion.engine.journal import Game
from companion.engine.position import Player, Position
from companion.engine.rounds import order_key
from companion.engine.setup import COLOURS
from companion.record.records import read_record
from companion.words import nouns

_HEADERS = "board: germany\nplayers: {a}, {b}, {c}\nregions: west, southwest, east\nset round 3\n"


class Lesson(NamedTuple):
    """`script` sets the table; the learner is {a}. `right` gets the learner and the position after the move."""

    key: str
    title: str
    task: str
    script: str
    right: Callable[[Player, Position], bool]
    hint: str
    moral: str

    def game(self) -> Game:
        names = dict(zip("abc", map(nouns.noun, COLOURS), strict=False))
        record = read_record((_HEADERS + self.script.replace("; ", "\n")).format_map(names))
        assert record.game and not record.refusal
        return record.game

    def is_right(self, after: Position) -> bool:
        return self.right(after.players[after.rules.setup.players[0]], after)


def _is_second(position: Position) -> bool:
    learner, rival, _ = position.rules.setup.players
    return order_key(position, learner) < order_key(position, rival)


LESSONS = (
    Lesson(
        "offer",
        N_("Choosing a plant"),
        N_(
            "A card shows its lowest price, the fuel that it burns, and → the cities that it powers. Offer the plant that powers 2 cities on the least fuel, at its lowest price."
        ),
        "set market 7, 8, 9, 10, 11, 12, 13, 14",
        lambda you, after: after.bidding is not None and (after.bidding.plant, after.bidding.price) == (10, 10),
        N_("Compare the fuel on the plants with →2, and do not raise the price yourself."),
        N_("Plant 10 does with 2 coal what plant 8 does with 3. The fuel saved soon repays its price."),
    ),
    Lesson(
        "bid",
        N_("Bidding"),
        N_(
            "Others want plant 10 too, and the bid stands at 12. It is worth 15 to you. Stay in, as cheaply as you can."
        ),
        "set market 7, 8, 9, 10, 11, 12, 13, 14; {a} offers 10; {b} bids 11; {c} bids 12",
        lambda you, after: after.bidding is not None and after.bidding.price == 13,
        N_("A raise of 1 is enough, and passing would give the plant away."),
        N_("Raise by 1 until your limit. If you lose, you may still buy another plant."),
    ),
    Lesson(
        "fuel",
        N_("Fuel and storage"),
        N_("Plant 10 burns 2 coal a run, and coal is cheap today. Buy as much as the plant can store."),
        "set {a} plants 10; set phase fuel for {a}",
        lambda you, after: you.fuel == Fuels(coal=4),
        N_("A plant stores twice what it burns."),
        N_("That is two runs. Each token that you buy also makes the next dearer for your rivals."),
    ),
    Lesson(
        "hybrid",
        N_("Hybrids"),
        N_("Plant 12 burns any 2 of coal and oil. Look at the fuel market, and buy one run as cheaply as you can."),
        "set {a} plants 12; set fuel 10 coal, 16 oil, 6 garbage, 2 uranium; set phase fuel for {a}",
        lambda you, after: sum(you.fuel) == 2 and you.money == 50 - 7,
        N_("You need exactly 2 tokens. Which fuel has the two cheapest?"),
        N_("A hybrid always takes whichever is cheaper, so a shortage never stops it."),
    ),
    Lesson(
        "links",
        N_("Connections"),
        N_(
            "You are in Essen and Münster. A house costs 10, plus the links from your nearest city. Add exactly 2 cities, as cheaply as you can."
        ),
        "set {a} cities Essen, Münster; set {b} cities Düsseldorf, Köln; set phase building for {a}",
        lambda you, after: len(you.cities) == 4 and you.money == 50 - 22,
        N_("Two empty cities are only 0 and 2 away. Cities with a house are full in Step 1."),
        N_("Duisburg costs 10 + 0, and Dortmund 10 + 2. Cheap links are worth racing for."),
    ),
    Lesson(
        "income",
        N_("Income"),
        N_(
            "You own 3 cities, and are paid only for cities that you power. Power all 3, and burn as little as you can."
        ),
        "set fuel 18 coal, 15 oil, 6 garbage, 2 uranium; set {a} plants 7, 10, 13; set {a} fuel 2 coal, 3 oil; set {a} cities Essen, Duisburg, Münster; set phase bureaucracy for {a}",
        lambda you, after: you.money == 50 + 44 and you.fuel == Fuels(oil=3),
        N_("One of your plants needs no fuel, and you need only 2 more cities."),
        N_("3 cities pay 44. More output would have paid no more, so the oil is kept for later."),
    ),
    Lesson(
        "order",
        N_("Order"),
        N_(
            "Whoever has the most cities goes first, and so buys fuel and builds last. Your rival has 3 cities and the higher plant. Grow as far as you can without overtaking."
        ),
        "set {a} plants 10; set {b} plants 20; set {a} cities Essen; set {b} cities Halle, Leipzig, Erfurt; set {a} money 90; set market 11, 12, 13, 14, 15, 16, 17, 18; set phase building for {a}",
        lambda you, after: len(you.cities) == 3 and _is_second(after),
        N_("With equal cities the higher plant goes first, so a tie keeps you behind."),
        N_("Staying just behind earns nearly as much, and gets cheaper fuel and the first pick of cities."),
    ),
    Lesson(
        "steps",
        N_("Steps"),
        N_(
            "In Step 1 a city takes one house, and your rivals hem you in. Step 2 opens a second space everywhere, once somebody has 7 cities. Start it."
        ),
        "set {a} cities Essen, Duisburg, Münster, Dortmund, Düsseldorf, Osnabrück; set {b} cities Köln, Aachen, Trier; set market 11, 12, 13, 14, 15, 16, 17, 18; set phase building for {a}",
        lambda you, after: after.step == 2,
        N_("You have 6 cities. One more is enough, even a dear one."),
        N_("Second houses cost 15. Step 3 comes later, with its card in the deck, and opens third houses at 20."),
    ),
    Lesson(
        "end",
        N_("The end"),
        N_(
            "The game ends when somebody has 17 cities, and whoever powers the most wins. You can power 17; next round a rival will match you. Win now."
        ),
        "set step 3; set fuel 12 coal, 12 oil, 9 garbage, 4 uranium; set {a} plants 25, 31, 32; set {a} fuel 5 coal, 3 oil; set {a} money 80; set {a} cities Essen, Duisburg, Münster, Dortmund, Düsseldorf, Osnabrück, Köln, Aachen, Trier, Kassel, Wiesbaden, Frankfurt-M, Mannheim, Fulda, Würzburg; set {b} plants 30, 36; set {b} fuel 3 coal, 3 garbage; set market 26, 27, 28, 29, 33, 34; set phase building for {a}",
        lambda you, after: after.winners == after.rules.setup.players[:1],
        N_("You have 15 cities, so you need 2 more."),
        N_("You power 17 and win. Had you lacked the plants or the fuel, ending the game would have lost it."),
    ),
)
