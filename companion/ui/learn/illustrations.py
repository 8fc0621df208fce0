"""The app's own cards and tracks, as pictures for Help and for the coach."""

from collections.abc import Collection

from companion.advice.examples import Example
from companion.engine.facts import Do
from companion.engine.fuel_market import choose_market
from companion.engine.plant_market import on_offer
from companion.engine.position import Position
from companion.ui import pieces
from companion.ui.desks.fuel import paint_plants
from companion.ui.desks.result import paint_standings
from companion.ui.kit.canvas import Region
from companion.ui.kit.page import Page
from companion.ui.kit.text import Span, Text
from companion.ui.presenters.choice import presenter_for
from companion.ui.table.spots import find_spots
from companion.words import chores, nouns
from companion.words.language import t

CARD = 9
"""Columns."""
MARKET_TOPICS = ("auction", "market", "outgrown", "discount", "steps")


def paint_market(page: Page, position: Position, chosen: Collection[object] = ()) -> None:
    faces, height, across = presenter_for(position), 6 if page.look.aspect else 3, max(1, page.width // CARD)
    for first in range(0, len(position.market), across):
        for at, card in enumerate(position.market[first : first + across]):
            region = Region(at * CARD, page.y, CARD - 1, height)
            faces.paint_card(page, region, card, lit=card in on_offer(position), chosen=card in chosen)
        page.y += height


def paint_houses(page: Page, position: Position) -> None:
    """Paints what decides the order: each player's cities and plants."""
    faces = presenter_for(position)
    rows: list[list[Text]] = [
        [
            pieces.name_chip(position.rules.setup, name),
            str(position.players[name].city_count),
            faces.chips(position.players[name].plants),
        ]
        for name in position.order
    ]
    page.columns([t("Order"), t("Cities"), t("Plants")], rows)


def _paint_picture(page: Page, topic: str, example: Example) -> None:
    before, after, facts = example.entry.before, example.entry.position, example.chores[0].facts
    if topic in MARKET_TOPICS:
        plants = [job.facts.get("plant") for job in example.chores]
        paint_market(page, before if topic == "auction" else after, plants)
    elif topic == "fuel" and example.chores[0].kind is Do.BUY_FUEL:
        market = choose_market(before, facts.get("market"))
        taken = {(market, kind): count for kind, count in facts["fuel"].named()}
        presenter_for(before).paint_supplies(page, taken, airy=False)
    elif topic == "refill":
        presenter_for(after).paint_supplies(page, find_spots(after, example.chores).refills, airy=False)
    elif topic in ("income", "scrap") and facts.get("player") in before.players:
        player = before.players[facts["player"]]
        page.label(f"{facts['player']}: {nouns.cities(player.city_count)}")
        paint_plants(page, presenter_for(before), player)
    elif topic == "order":
        paint_houses(page, after)
    elif after.standings:
        paint_standings(page, after)


def paint_example(page: Page, topic: str, example: Example) -> None:
    position = example.entry.position
    page.title(t("An example from round {round} of a game on this board", round=example.entry.before.round))
    _paint_picture(page, topic, example)
    for job in example.chores:
        page.say(chores.chore(position, job), "bold", bullet=Span("▸ ", "accent"))
        for item in chores.items(position, job):
            page.say(item, indent=2)
