"""The lesson that somebody reads aloud to newcomers, in the words and figures of one table.

A card is a few lines. A rule replaces or adds one with the wording "card/<card>/<line>".
"""

from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from companion.advice.rehearsal import Rehearsal
from companion.components.text import N_
from companion.engine.building import first_cities, open_cities
from companion.engine.facts import Do
from companion.engine.network import FAR
from companion.engine.plant_market import market_size, minimum_bid, on_offer
from companion.words import nouns
from companion.words.language import t, tn
from companion.words.reference import numbers, passages
from companion.words.spaces import house_prices

Lines = Iterator[tuple[str, str]]
"""Each line's name, and its words."""
Figures = Mapping[str, object]


class TeachingCard(NamedTuple):
    """The `lines` give the rule, and the `example` works it through on this table."""

    key: str
    chapter: str
    title: str
    lines: list[str]
    example: str

    @property
    def text(self) -> str:
        return " ".join([*self.lines, self.example]).strip()


def _aim(shown: Rehearsal, figures: Figures) -> Lines:
    yield "company", t("Each of us runs a power company. We buy plants, fuel them, and put houses in cities.")
    text = t(
        "The game ends when somebody has houses in {end} cities. Whoever can then power the most of their own cities wins.",
        **figures,
    )
    yield "win", text


def _round(shown: Rehearsal, figures: Figures) -> Lines:
    yield (
        "phases",
        t(
            "Every round is the same: we bid for plants, buy fuel, build, and are paid. We take turns in an order that keeps changing."
        ),
    )
    text = t(
        "Each of us starts with {money} Elektro. That has to cover a plant, its fuel and the first houses, so keep some back.",
        **figures,
    )
    yield "money", text


def _plant(shown: Rehearsal, figures: Figures) -> Lines:
    text = t(
        "The number at the top is the lowest bid. The tokens are what the plant burns in one run, and the house says how many cities that powers."
    )
    yield "parts", text
    yield "kinds", t("A plant that shows several fuels burns any mix of them. One that shows none runs for free.")
    if shown.plant:
        card = shown.opening.cards[shown.plant]
        kind = t(" or ").join(nouns.fuel_kind(shown.opening.rules, fuel) for fuel in card.fuels)
        fuel = t("{count} {kind}", count=card.burns, kind=kind) if card.burns else t("no fuel")
        text = t(
            "Plant {plant} burns {fuel}, and powers {cities}.",
            plant=shown.plant,
            fuel=fuel,
            cities=nouns.cities(card.powers),
        )
        yield "example", text


def _market(shown: Rehearsal, figures: Figures) -> Lines:
    position = shown.opening
    offer = on_offer(position)
    if offer and offer == position.market:
        yield "future", t("Every plant in the market is on offer. This game has no future market.")
    else:
        text = t(
            "Only the lowest plants are on offer. The others are the future market: we can see them, but cannot buy them yet."
        )
        yield "future", text
    if market_size(position) is None:
        yield "draw", t("At first, a plant that is sold is not replaced until late in the round.")
    else:
        yield "draw", t("After each sale we draw a card, and sort the market by number again.")
    if offer and shown.awaits_draw:
        yield (
            "example",
            t("Our market still has a gap. We fill it before the first auction, which may change the offer."),
        )
    elif offer:
        said = [t("We start with these on offer: {plants}.", plants=nouns.listed(offer))]
        said += [
            t("Plant {plant} is discounted, so its lowest bid is {price}.", plant=plant, price=price)
            for plant in offer
            if (price := minimum_bid(position, plant)) < int(plant)
        ]
        yield "example", " ".join(said)


def _auction(shown: Rehearsal, figures: Figures) -> Lines:
    text = t(
        "The first player picks a plant and bids for it. Going clockwise, each of us raises or drops out. Only the last bidder pays."
    )
    yield "bids", text
    if shown.opening.rules.terms.buyer_may_stay:
        yield "one", t("Each of us buys one plant a round at most, not counting the discounted one.")
    else:
        yield "one", t("Each of us buys one plant a round at most.")
    yield "pass", t("In round 1 everybody buys one. Later you may pass in place of picking, and sit the auctions out.")
    if shown.auction:
        sale = next(job for job in shown.auction[-1].chores if job.kind is Do.BUY_PLANT)
        text = t(
            "{opener} picks plant {plant}, but {player} bids the most and pays {amount}. {opener} has no plant yet, and picks again.",
            opener=shown.opening.order[0],
            **sale.facts,
        )
        yield "example", text


def _limit(shown: Rehearsal, figures: Figures) -> Lines:
    limit = shown.opening.rules.terms.plant_limit
    yield "most", tn("Each of us may own {n} plant.", "Each of us may own {n} plants.", limit)
    yield (
        "scrap",
        t("Whoever buys one more must scrap an older one. So we grow by replacing weak plants with strong ones."),
    )


def _fuel(shown: Rehearsal, figures: Figures) -> Lines:
    text = t("The last player buys first. We take the cheapest tokens, so fuel gets dearer as we buy.")
    yield "buying", text
    if len(markets := shown.opening.fuel) > 1:
        names = t(" or ").join(map(nouns.noun, markets))
        yield "markets", t("In each round, you buy all your fuel from one market: {markets}.", markets=names)
    if any(card.stores for card in shown.opening.cards.values()):
        yield "storing", t("You may buy only what your plants can store. Most store enough for two runs.")
    else:
        yield "storing", t("You may buy only what your plants can store, which is enough for two runs each.")
    if purchase := shown.purchase:
        text = t(
            "Plant {plant} stores {count} {kind}. At the opening prices, that costs {sum} = {amount}.",
            plant=shown.plant,
            count=len(purchase.prices),
            kind=nouns.fuel_kind(shown.opening.rules, purchase.fuel),
            sum=" + ".join(map(str, purchase.prices)),
            amount=sum(purchase.prices),
        )
        yield "example", text


def _first_house(shown: Rehearsal, figures: Figures) -> Lines:
    position = shown.opening
    rules = position.rules
    yield "order", t("The last player builds first, too.")
    yield "spaces", str(figures["spaces1"])
    if rules.terms.has_steps and house_prices(rules, 2):
        yield "later", t("Later in the game, dearer spaces open.")
    yield "free", t("Your first house pays no link.")
    allowed = set(first_cities(position, shown.player))
    barred = set(open_cities(position, shown.player)) - allowed
    if len(barred) > len(allowed):
        yield "where", t("It must go in one of these cities: {cities}.", cities=nouns.listed(sorted(allowed)))
    elif barred:
        yield "where", t("It cannot go in these cities: {cities}.", cities=nouns.listed(sorted(barred)))
    for first in shown.houses[:1]:
        facts = {"player": shown.player, "city": first.city, "amount": first.cost, "money": shown.money_left}
        if first.cost <= shown.money_left:
            text = t("{player} still has {money}, starts in {city}, and pays {amount}.", **facts)
        else:
            text = t(
                "{player} has to save up first. In a later round, {player} starts in {city}, and pays {amount}.",
                **facts,
            )
        yield "example", text


def _links(shown: Rehearsal, figures: Figures) -> Lines:
    text = t(
        "Every later house also pays for the links on the cheapest way from any of your cities. That way may lead through other cities, even full ones."
    )
    yield "paths", text
    if (cap := shown.opening.rules.network.cap) < FAR:
        yield "cap", t("No connection costs more than {price}.", price=cap)
    said = [
        t(
            "{city} costs {house} for the house and {links} for the way from {origin}, which makes {amount}.",
            city=each.city,
            house=each.house,
            links=each.links,
            origin=each.path[0],
            amount=each.cost,
        )
        for each in shown.houses[1:]
    ]
    if said:
        yield "example", " ".join([t("{player} builds on in later rounds.", player=shown.player), *said])


def _income(shown: Rehearsal, figures: Figures) -> Lines:
    yield "paid", t("We burn fuel to run our plants, and are paid for the cities that we both own and power.")
    yield "least", t("Powering none still pays {amount}. Then the fuel market is refilled.", amount=shown.income(0))
    if shown.plant and shown.houses:
        text = t(
            "By then {player} has {owned}, and plant {plant} can power {output}. So {player} is paid for {powered}, and gets {amount}.",
            player=shown.player,
            owned=nouns.cities(len(shown.houses)),
            plant=shown.plant,
            output=shown.opening.cards[shown.plant].powers,
            powered=nouns.cities(shown.powered),
            amount=shown.income(shown.powered),
        )
        yield "example", text


def _order(shown: Rehearsal, figures: Figures) -> Lines:
    yield "first", t("Whoever has the most cities is first. Among equals, the highest plant goes ahead.")
    yield "burden", t("Being first is a burden: you pick a plant first, but buy fuel and build last.")
    if shown.opening.rules.terms.orders_after_auction:
        yield "when", t("Lots decide the first order. We set it anew after the auctions of every round.")
    else:
        yield (
            "when",
            t("Lots decide the first order. We set it anew after round 1's auctions, and as each round begins."),
        )


def _steps(shown: Rehearsal, figures: Figures) -> Lines:
    if not shown.opening.rules.terms.has_steps:
        yield "none", t("Other games of Power Grid have three Steps, which open more spaces. This one stays in Step 1.")
        return
    yield "eras", t("The game has three eras, called Steps. We start in Step 1.")
    yield "step2", t("Step 2 comes after somebody has built {step2} cities. {spaces2}", **figures)
    yield (
        "step3",
        t("Step 3 comes with its card in the deck. {spaces3} Every plant in the market is then on offer.", **figures),
    )


def _end(shown: Rehearsal, figures: Figures) -> Lines:
    text = t(
        "Once somebody has {end} cities, the others finish building and the game ends. Whoever can power the most cities, with the fuel that they have, wins. A tie goes to the most money.",
        **figures,
    )
    yield "win", text
    winner, ender = shown.ended.standings
    if winner.powered > ender.powered:
        text = t(
            "{ender} builds {built} cities, but can power only {powered}. {winner} powers {most}, and wins.",
            ender=ender.player,
            built=ender.cities,
            powered=ender.powered,
            winner=winner.player,
            most=winner.powered,
        )
        yield "example", text


def _different(shown: Rehearsal, figures: Figures) -> Lines:
    if any(passage.special for passage in passages(shown.opening.rules)):
        text = t(
            "This game has some rules of its own, which come before these cards. Look them up as they come into play."
        )
        yield "own", text


CHAPTERS: dict[str, dict[str, tuple[str, Callable[[Rehearsal, Figures], Lines]]]] = {
    N_("The aim"): {"aim": (N_("Power the most cities"), _aim), "round": (N_("What we do in a round"), _round)},
    N_("Plants"): {
        "plant": (N_("How to read a plant"), _plant),
        "market": (N_("Which plants we can buy"), _market),
        "auction": (N_("First we bid for plants"), _auction),
        "limit": (N_("How many plants we keep"), _limit),
    },
    N_("Fuel"): {"fuel": (N_("Then we buy fuel"), _fuel)},
    N_("Building"): {"house": (N_("Then we build"), _first_house), "links": (N_("Later houses pay their way"), _links)},
    N_("Income"): {"income": (N_("Last, we earn"), _income), "order": (N_("Who goes first"), _order)},
    N_("The end"): {
        "steps": (N_("Steps"), _steps),
        "end": (N_("Who wins"), _end),
        "different": (N_("What is different here"), _different),
    },
}
"""Each chapter's cards, by their keys: the title, and what gives the lines."""


def teaching_cards(shown: Rehearsal) -> list[TeachingCard]:
    rules, cards = shown.opening.rules, []
    figures = numbers(rules)
    for chapter, contents in CHAPTERS.items():
        for key, (title, usual) in contents.items():
            lines, prefix = dict(usual(shown, figures)), f"card/{key}/"
            for name, text in rules.wording.items():
                if name.startswith(prefix):
                    lines[name.removeprefix(prefix)] = t(text, **figures)
            example = lines.pop("example", "")
            if lines:
                cards.append(TeachingCard(key, t(chapter), t(title), list(lines.values()), example))
    return cards
