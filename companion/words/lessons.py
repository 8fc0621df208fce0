"""The tutorial's lessons: a position, a task, and what makes an answer right. The engine judges legality."""

from collections.abc import Callable
from typing import NamedTuple

from companion.components.fuel import Fuels
from companion.components.text import N_
from companion.engine.journal import Game
from companion.engine.position import Player, Position
from companion.engine.rounds import order_key
from companion.engine.setup import COLOURS
from companion.record.entries import notation_for
from companion.record.records import read_record
from companion.words import nouns

_HEADERS = "board: germany\nplayers: {a}, {b}, {c}\nregions: west, southwest, east\nset round 3\n"


class Task(NamedTuple):
    """`right` gets the learner and the position after their move. `reply` is what the others then enter."""

    text: str
    right: Callable[[Player, Position], bool]
    hint: str
    reply: str = ""

    def is_right(self, after: Position) -> bool:
        return self.right(after.players[after.rules.setup.players[0]], after)

    def answered(self, game: Game) -> Game:
        lines = self.reply.format_map(dict(zip("abc", game.setup.players, strict=True))).split("; ")
        return game.play(*map(notation_for(game.position.rules).read, filter(None, lines)))


class Lesson(NamedTuple):
    """`script` sets the table. The learner is {a}, and reads `about` beside the first task."""

    key: str
    title: str
    script: str
    tasks: tuple[Task, ...]
    moral: str
    about: str = ""

    def game(self) -> Game:
        names = dict(zip("abc", map(nouns.noun, COLOURS), strict=False))
        record = read_record((_HEADERS + self.script.replace("; ", "\n")).format_map(names))
        assert record.game and not record.refusal
        return record.game


def _is_second(position: Position) -> bool:
    learner, rival, _ = position.rules.setup.players
    return order_key(position, learner) < order_key(position, rival)


LESSONS = (
    Lesson(
        "offer",
        N_("Choosing a plant"),
        "set market 7, 8, 9, 10, 11, 12, 13, 14",
        (
            Task(
                N_(
                    "Your aim is to power the most cities when the game ends. Of the plants on offer, pick the one that powers 2 cities on the least fuel. Offer it at its lowest price."
                ),
                lambda you, after: after.bidding is not None and (after.bidding.plant, after.bidding.price) == (10, 10),
                N_("Compare the fuel on the plants on offer that power 2 cities, and do not raise the price yourself."),
            ),
        ),
        N_("Plant 10 does with 2 coal what plant 8 does with 3. The fuel saved soon repays its price."),
        N_(
            "A card shows its lowest price, the fuel that it burns, and the cities that it powers. The future market cannot be bought yet."
        ),
    ),
    Lesson(
        "bid",
        N_("Bidding"),
        "set market 7, 8, 9, 10, 11, 12, 13, 14; {a} offers 10; {b} bids 11; {c} bids 12",
        (
            Task(
                N_(
                    "Others want plant 10 too, and the bid stands at 12. It is worth 15 to you. Stay in, as cheaply as you can."
                ),
                lambda you, after: after.bidding is not None and after.bidding.price == 13,
                N_("A raise of 1 is enough, and passing would give the plant away."),
                "{b} bids 15; {c} passes",
            ),
            Task(
                N_("Now the bid stands at 15, and the plant is still worth 15 to you. What do you do?"),
                lambda you, after: after.bidding is None,
                N_("Any raise would cost more than the plant is worth to you."),
                "draw 15",
            ),
            Task(
                N_(
                    "The winner has a plant, and is out until the next round. You choose again: offer plant 8, at its lowest price."
                ),
                lambda you, after: after.bidding is not None and (after.bidding.plant, after.bidding.price) == (8, 8),
                N_("Tap plant 8, and do not raise the price yourself."),
                "{c} passes; draw 16",
            ),
        ),
        N_("Plant 8 is yours. Everyone buys one plant a round at most, so your auction phase is over."),
    ),
    Lesson(
        "fuel",
        N_("Fuel and storage"),
        "set {a} plants 10; set {b} plants 4; set {c} plants 5; set market 3, 6, 7, 8, 9, 11, 13, 14; set order {a}, {c}, {b}; set phase fuel for {a}",
        (
            Task(
                N_("Plant 10 burns 2 coal a run, and coal is cheap today. Buy as much as the plant can store."),
                lambda you, after: you.fuel == Fuels(coal=4),
                N_("A plant stores twice what it burns."),
            ),
        ),
        N_("That is two runs. Each token that you buy also makes the next dearer for your rivals."),
    ),
    Lesson(
        "hybrid",
        N_("Hybrids"),
        "set {a} plants 12; set {b} plants 4; set {c} plants 5; set market 6, 7, 8, 9, 10, 11, 13, 14; set order {a}, {c}, {b}; set fuel 10 coal, 16 oil, 6 garbage, 2 uranium; set phase fuel for {a}",
        (
            Task(
                N_(
                    "Plant 12 burns any 2 of coal and oil. Look at the fuel market, and buy one run as cheaply as you can."
                ),
                lambda you, after: sum(you.fuel) == 2 and you.money == 50 - 7,
                N_("You need exactly 2 tokens. Which fuel has the two cheapest?"),
            ),
        ),
        N_("A hybrid always takes whichever is cheaper, so a shortage never stops it."),
    ),
    Lesson(
        "links",
        N_("Connections"),
        "set {a} plants 10; set {b} plants 5; set {c} plants 4; set market 6, 7, 8, 9, 11, 12, 13, 14; set {a} cities Essen, Münster; set {b} cities Düsseldorf, Köln; set phase building for {a}",
        (
            Task(
                N_(
                    "You are in Essen and Münster. A house costs 10, plus the links from your nearest city. Add exactly 2 cities, as cheaply as you can."
                ),
                lambda you, after: len(you.cities) == 4 and you.money == 50 - 22,
                N_("Two empty cities are only 0 and 2 away. Cities with a house are full in Step 1."),
            ),
        ),
        N_("Duisburg costs 10 + 0, and Dortmund 10 + 2. Cheap links are worth racing for."),
        N_("A player's first house pays no link, so Essen cost you only 10."),
    ),
    Lesson(
        "income",
        N_("Income"),
        "set fuel 18 coal, 15 oil, 6 garbage, 2 uranium; set {a} plants 7, 10, 13; set {b} plants 5; set {c} plants 4; set market 6, 8, 9, 11, 12, 14, 15, 16; set {a} fuel 2 coal, 3 oil; set {a} cities Essen, Duisburg, Münster; set phase bureaucracy for {a}",
        (
            Task(
                N_(
                    "You own 3 cities, and are paid only for cities that you power. Power all 3, and burn as little as you can."
                ),
                lambda you, after: you.money == 50 + 44 and you.fuel == Fuels(oil=3),
                N_("One of your plants needs no fuel, and you need only 2 more cities."),
            ),
        ),
        N_("3 cities pay 44. More output would have paid no more, so the oil is kept for later."),
    ),
    Lesson(
        "order",
        N_("Order"),
        "set {a} plants 10; set {b} plants 20; set {c} plants 4; set order {b}, {a}, {c}; set {a} cities Essen; set {b} cities Halle, Leipzig, Erfurt; set {a} money 90; set market 11, 12, 13, 14, 15, 16, 17, 18; set phase building for {a}, {b}",
        (
            Task(
                N_(
                    "Whoever has the most cities goes first, and so buys fuel and builds last. Your rival has 3 cities and the higher plant. Grow as far as you can without overtaking."
                ),
                lambda you, after: len(you.cities) == 3 and _is_second(after),
                N_("With equal cities the higher plant goes first, so a tie keeps you behind."),
                "{b} builds nothing",
            ),
        ),
        N_("Staying just behind earns nearly as much, and gets cheaper fuel and the first pick of cities."),
    ),
    Lesson(
        "steps",
        N_("Steps"),
        "set {a} plants 8, 10; set {b} plants 7, 9; set {c} plants 4; set {a} cities Essen, Duisburg, Münster, Dortmund, Düsseldorf, Osnabrück; set {b} cities Köln, Aachen, Trier; set market 11, 12, 13, 14, 15, 16, 17, 18; set phase building for {a}",
        (
            Task(
                N_(
                    "In Step 1 a city takes one house, and your rivals hem you in. Step 2 opens a second space everywhere, once somebody has 7 cities. Start it."
                ),
                lambda you, after: after.step == 2,
                N_("You have 6 cities. One more is enough, even a dear one."),
            ),
        ),
        N_("Second houses cost 15. Step 3 comes later, with its card in the deck, and opens third houses at 20."),
    ),
    Lesson(
        "end",
        N_("The end"),
        "set step 3; set fuel 12 coal, 12 oil, 9 garbage, 4 uranium; set {a} plants 25, 31, 32; set {a} fuel 5 coal, 3 oil; set {a} money 80; set {a} cities Essen, Duisburg, Münster, Dortmund, Düsseldorf, Osnabrück, Köln, Aachen, Trier, Kassel, Wiesbaden, Frankfurt-M, Mannheim, Fulda, Würzburg; set {b} plants 30, 36; set {b} cities Essen, Duisburg, Münster, Dortmund, Düsseldorf, Osnabrück, Köln, Aachen, Trier, Kassel, Wiesbaden, Frankfurt-M, Mannheim, Fulda; set {c} plants 20, 21; set {c} cities Essen, Duisburg, Münster, Dortmund, Düsseldorf, Köln, Aachen, Trier, Wiesbaden; set {b} fuel 3 coal, 3 garbage; set market 26, 27, 28, 29, 33, 34; set phase building for {a}",
        (
            Task(
                N_(
                    "The game ends when somebody has 17 cities, and whoever powers the most wins. You can power 17; next round a rival will match you. Win now."
                ),
                lambda you, after: after.winners == after.rules.setup.players[:1],
                N_("You have 15 cities, so you need 2 more."),
            ),
        ),
        N_("You power 17 and win. Had you lacked the plants or the fuel, ending the game would have lost it."),
    ),
    Lesson(
        "round",
        N_("A whole round"),
        "set {a} plants 4; set {b} plants 3; set {c} plants 5; set {a} cities Essen, Duisburg; set {b} cities Köln; set {c} cities Halle; set order {a}, {c}, {b}; set market 7, 8, 9, 10, 11, 12, 13, 14; set phase auction for {a}, {c}, {b}",
        (
            Task(
                N_(
                    "A round has five phases: order, auction, fuel, building and bureaucracy. You have the most cities, so you are first in order, and open the auction. Offer plant 8, at its lowest price."
                ),
                lambda you, after: after.bidding is not None and (after.bidding.plant, after.bidding.price) == (8, 8),
                N_("Tap plant 8, and do not raise the price yourself."),
                "{b} passes; {c} passes; draw 15; {c} passes; {b} passes; {b} buys 2 oil; {c} buys 2 coal",
            ),
            Task(
                N_(
                    "That was your one plant for this round. Fuel is bought in reverse order, so you come last. Buy exactly what both your plants need for one run."
                ),
                lambda you, after: you.fuel == Fuels(coal=5),
                N_("Plant 4 burns 2 coal, and plant 8 burns 3."),
                "{b} builds nothing; {c} builds Leipzig",
            ),
            Task(
                N_(
                    "Building goes in reverse order too. Your plants power 3 cities, and you own 2. Add the cheapest city."
                ),
                lambda you, after: you.cities[2:] == ("Düsseldorf",),
                N_("One empty city is only 2 away from Essen."),
                "{b} runs 3; {c} runs 5",
            ),
            Task(
                N_("In bureaucracy you burn fuel, and are paid for each city that you power. Power all 3."),
                lambda you, after: not any(you.fuel),
                N_("It takes both plants."),
                "draw 16",
            ),
        ),
        N_(
            "The fuel market is refilled, a plant is replaced, and the next round begins with a new order. You are ready for a practice game."
        ),
    ),
)
