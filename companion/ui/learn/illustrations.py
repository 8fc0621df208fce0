"""The app's own cards, tracks and map, as pictures for the rules and for the coach."""

from collections.abc import Collection

from companion.advice.examples import Example
from companion.engine.facts import Do
from companion.engine.fuel_market import choose_market
from companion.engine.plant_market import on_offer
from companion.engine.position import Position
from companion.ui import pieces
from companion.ui.desks.result import standings_blocks
from companion.ui.kit.blocks import Block, Blocks, Cell, Column, DataTable, Item, Items, Paragraph, Section
from companion.ui.kit.game_blocks import Card, Cards
from companion.ui.kit.text import Inline, Span, joined
from companion.ui.maps import Marks, map_block
from companion.ui.presenters.choice import presenter_for
from companion.ui.table.spots import find_spots
from companion.words import chores, nouns
from companion.words.language import t

MARKET_TOPICS = ("auction", "market", "outgrown", "discount", "steps")


def market_picture(position: Position, marked: Collection[object] = ()) -> Blocks:
    presenter, offer = presenter_for(position), on_offer(position)
    rows = {t("On offer"): offer, t("Future market"): [card for card in position.market if card not in offer]}

    def card(number: int) -> Card:
        return Card(presenter.face(number), is_new=number in marked, is_idle=number not in offer)

    return [Cards([card(number) for number in row], title) for title, row in rows.items() if row]


def _without_panels(blocks: Blocks) -> list[Block | None]:
    """Gives what is inside these sections, for a picture that stands in a panel already."""
    return [each for block in blocks for each in (block.blocks if isinstance(block, Section) else [block])]


def order_picture(position: Position) -> DataTable:
    """Gives what decides the order: each player's cities and plants."""
    presenter, players = presenter_for(position), position.players
    rows: list[list[Cell]] = [
        [
            pieces.pawn(position.rules.setup, name),
            str(players[name].city_count),
            joined(map(presenter.chip, players[name].plants)),
        ]
        for name in position.order
    ]
    return DataTable([Column(t("Order")), Column(t("Cities"), "figure"), Column(t("Plants"), "number")], rows)


def _player_picture(position: Position, name: str) -> Blocks:
    presenter, player = presenter_for(position), position.players[name]
    holdings: list[Inline] = [pieces.pawn(position.rules.setup, name), f" · {nouns.cities(player.city_count)} · "]
    return [
        Paragraph([*holdings, *joined(pieces.heap(player.fuel))]),
        Cards([Card(face) for face in presenter.faces(player.plants)]),
    ]


def _picture(topic: str, example: Example) -> Blocks:
    before, after, facts = example.entry.before, example.entry.position, example.chores[0].facts
    if topic in MARKET_TOPICS:
        plants = [job.facts.get("plant") for job in example.chores]
        return market_picture(before if topic == "auction" else after, plants)
    if topic == "fuel" and example.chores[0].kind is Do.BUY_FUEL:
        market = choose_market(before, facts.get("market"))
        taken = {(market, kind): count for kind, count in facts["fuel"].named()}
        return _without_panels(presenter_for(before).supplies(taken, is_refill=False))
    if topic == "refill":
        refills = find_spots(after, example.chores).refills
        return _without_panels(presenter_for(after).supplies(refills, is_refill=True))
    if topic == "building" and (quotes := facts.get("quotes")) and after.rules.network.links:
        prices = {each.city: Span(f"€{each.cost}", "accent") for each in quotes}
        return [map_block(after.rules.figures.board, Marks(None, prices, quotes, prices), presenter_for(after))]
    if topic in ("income", "scrap") and facts.get("player") in before.players:
        return _player_picture(before, facts["player"])
    if topic == "order":
        return [order_picture(after)]
    return standings_blocks(after) if after.standings else ()


def example_section(topic: str, example: Example) -> Section:
    position = example.entry.position
    steps: list[Block] = []
    for job in example.chores:
        sums = [Item(line) for line in chores.items(position, job)]
        steps += [Paragraph(Span(chores.chore(position, job), "strong")), *([Items(sums)] if sums else [])]
    title = t("An example from round {round} of a game on this board", round=example.entry.before.round)
    return Section(title, [*_picture(topic, example), *steps])
