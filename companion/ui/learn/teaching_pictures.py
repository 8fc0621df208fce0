"""The picture on each card of the lesson that is read aloud, made of one table's own board and pieces."""

from collections.abc import Callable, Iterable
from itertools import groupby

from companion.advice.rehearsal import Rehearsal
from companion.engine.building import Quote
from companion.engine.income import capacity
from companion.engine.moves import Bid, Offer, PlayerMove
from companion.engine.plant_market import minimum_bid
from companion.engine.position import Position
from companion.engine.scrapping import working
from companion.ui import pieces
from companion.ui.kit.blocks import (
    Blocks,
    Cell,
    Column,
    DataTable,
    Emblem,
    Heading,
    Illustrated,
    Item,
    Items,
    Paragraph,
    Readouts,
    Section,
)
from companion.ui.kit.game_blocks import Card, Cards, PlayerLine, Players
from companion.ui.kit.icons import IconName
from companion.ui.kit.keys import Thumbnail
from companion.ui.kit.text import Icon, Meter, Span, Text, Token, joined
from companion.ui.learn.illustrations import market_picture, order_picture
from companion.ui.maps import Marks, map_block
from companion.ui.presenters.choice import presenter_for
from companion.words import nouns
from companion.words.language import t
from companion.words.reference import differences
from companion.words.spaces import house_prices

SHOWN_INCOMES = 14


def _pawns(position: Position, names: Iterable[str]) -> Text:
    return joined(pieces.pawn(position.rules.setup, name) for name in names)


def _card(shown: Rehearsal, plant: int) -> Cards:
    return Cards([Card(presenter_for(shown.opening).face(plant))])


def _players(position: Position) -> Section:
    """Gives the players as the table screen will show them."""
    presenter = presenter_for(position)
    lines = [
        PlayerLine(
            pieces.pawn(position.rules.setup, name),
            str((player := position.players[name]).money),
            str(player.city_count),
            str(capacity(position, name)),
            cards=presenter.faces(player.plants),
        )
        for name in position.order
    ]
    return Section("", [Players(lines, t("Order"), t("Plants"))])


def _map(position: Position, built: tuple[Quote, ...] = ()) -> Blocks:
    prices = {each.city: Span(f"€{each.cost}", "accent") for each in built}
    return [map_block(position.rules.figures.board, Marks(None, prices, built, prices), presenter_for(position))]


def _aim(shown: Rehearsal) -> Blocks:
    position = shown.opening
    return [Section("", [Paragraph(_pawns(position, position.rules.setup.players), "lead")]), *_map(position)]


def _round(shown: Rehearsal) -> Blocks:
    def phase(icon: IconName, name: str, turns: str) -> Illustrated:
        return Illustrated([Emblem(icon)], [Heading(name, turns)])

    backwards = t("The last player starts")
    phases = [
        phase("gavel", t("Auction"), t("The first player starts")),
        phase("fuel", t("Fuel"), backwards),
        phase("house", t("Building"), backwards),
        phase("coins", t("Income"), t("All at once")),
    ]
    return [Section("", phases), _players(shown.opening)]


def _plant(shown: Rehearsal) -> Blocks:
    """Gives the example's card with its three figures, and the other cards with what each says."""
    if not shown.plant:
        return ()
    position, presenter = shown.opening, presenter_for(shown.opening)
    card = position.cards[shown.plant]
    parts: list[tuple[str, Text]] = [
        (t("Lowest bid"), str(minimum_bid(position, shown.plant))),
        (t("Tokens for one run"), [f"{card.burns} ", *map(Token, card.fuels)]),
        (t("Cities powered"), str(card.powers)),
    ]
    others: list[list[Cell]] = [
        [presenter.face(each), presenter.words(each)] for each in shown.plants if each != shown.plant
    ]
    return [
        Section("", [Illustrated([_card(shown, shown.plant)], [Readouts(parts)])]),
        Section("", [DataTable([Column(""), Column("")], others)]) if others else None,
    ]


def _market(shown: Rehearsal) -> Blocks:
    rows = market_picture(shown.opening)
    return [Section("", rows) if rows else None, _players(shown.opening)]


def _auction(shown: Rehearsal) -> Blocks:
    """Gives a row for each bid, and the players after the sale. Those who pass one after the other share a row."""
    if not (shown.plant and shown.auction):
        return _market(shown)
    rows = list[list[Cell]]()
    moves = [entry.move for entry in shown.auction if isinstance(entry.move, PlayerMove)]
    for price, group in groupby(moves, lambda move: move.price if isinstance(move, Offer | Bid) else None):
        pawns = _pawns(shown.opening, (move.player for move in group))
        rows.append([pawns, Span(t("Pass"), "muted") if price is None else Span(f"€{price}", "strong")])
    bids = Illustrated([_card(shown, shown.plant)], [DataTable([Column(""), Column("", "number")], rows)])
    return [Section("", [bids]), _players(shown.auction[-1].position)]


def _limit(shown: Rehearsal) -> Blocks:
    position, presenter = shown.opening, presenter_for(shown.opening)
    limit = position.rules.terms.plant_limit
    plants = working(position, tuple(shown.plants))
    most = Section("", [Illustrated([Emblem("factory")], [Readouts([(t("Plant limit"), str(limit))])])])
    if len(plants) <= limit:
        return [most]
    old, *kept = (Card(face) for face in presenter.faces(plants[:limit]))
    new, scrapped = Card(presenter.face(plants[-1]), note=t("Bought")), Card(old.face, note=t("Scrapped"), is_idle=True)
    return [
        most,
        Section("", [Cards([old, *kept], t("At the limit"))]),
        Section("", [Cards([scrapped, *kept, new], t("After one more purchase"))]),
    ]


def _fuel(shown: Rehearsal) -> Blocks:
    presenter, purchase = presenter_for(shown.opening), shown.purchase
    if not (shown.plant and purchase):
        return presenter.supplies({}, is_refill=False)
    tokens = len(purchase.prices)
    stored = Readouts([(t("Fuel in store"), [Token(purchase.fuel)] * tokens), (t("Price"), str(sum(purchase.prices)))])
    return [
        Section("", [Illustrated([_card(shown, shown.plant)], [stored])]),
        *presenter.supplies({(purchase.market, purchase.fuel): tokens}, is_refill=False),
    ]


def _income(shown: Rehearsal) -> Blocks:
    incomes = [shown.income(count) for count in range(min(SHOWN_INCOMES, shown.opening.rules.terms.end_cities + 1))]
    earner = {shown.powered: _pawns(shown.opening, [shown.player])} if shown.plant and shown.houses else {}
    rows: list[list[Cell]] = [
        [nouns.cities(count), earner.get(count, ""), Meter(amount / max(1, *incomes)), str(amount)]
        for count, amount in enumerate(incomes)
    ]
    columns = [Column(t("Cities powered")), Column(""), Column(""), Column(t("Income"), "figure")]
    return [Section("", [DataTable(columns, rows)])]


def _order(shown: Rehearsal) -> Blocks:
    position = shown.ordered
    queues = [
        Section(nouns.phase(position, phase), [Paragraph(_pawns(position, plan.queue(position)), "lead")])
        for phase, plan in position.rules.flow.phases.items()
        if phase != "bureaucracy"
    ]
    return [Section(t("For example"), [order_picture(position)]), *queues]


def _steps(shown: Rehearsal) -> Blocks:
    """Gives each Step with the prices of the spaces that are open in it."""
    rules, panels, opened = shown.opening.rules, [], set[int]()
    for step in (1, 2, 3) if rules.terms.has_steps else (1,):
        opened.update(house_prices(rules, step))
        prices = Readouts([(t("What a house costs"), " / ".join(map(str, sorted(opened))))])
        panels.append(Section("", [Illustrated([Emblem("house")], [Heading(t("Step {step}", step=step)), prices])]))
    return panels


def _end(shown: Rehearsal) -> Blocks:
    position = shown.ended
    setup, end = position.rules.setup, position.rules.terms.end_cities
    rows: list[list[Cell]] = [
        [
            pieces.pawn(setup, each.player),
            Icon("trophy", "1") if each.place == 1 else "",
            Meter(each.powered / end, setup.colour(each.player)),
            str(each.cities),
            str(each.powered),
        ]
        for each in position.standings
    ]
    columns = [Column(""), Column(""), Column(""), Column(t("Cities"), "number"), Column(t("Powered"), "figure")]
    board = Illustrated(
        [Thumbnail(setup.figures.board, setup.regions)], [Readouts([(t("cities end the game"), str(end))])]
    )
    return [Section("", [board]), Section(t("For example"), [DataTable(columns, rows)])]


PICTURES: dict[str, Callable[[Rehearsal], Blocks]] = {
    "aim": _aim,
    "round": _round,
    "plant": _plant,
    "market": _market,
    "auction": _auction,
    "limit": _limit,
    "fuel": _fuel,
    "house": lambda shown: _map(shown.begun, shown.houses[:1]),
    "links": lambda shown: _map(shown.built, shown.houses[1:]),
    "income": _income,
    "order": _order,
    "steps": _steps,
    "end": _end,
    "different": lambda shown: [Section("", [Items([Item(text) for text in differences(shown.opening.rules)])])],
}
"""By the card's key."""
