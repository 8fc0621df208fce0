"""From a box and this game's cost tiles to an Outpost game at its first move."""

from collections.abc import Mapping
from random import Random
from typing import Any

from companion.components.figures import PLAYER_COUNTS, Board, City, EditionRules, Figures, Links
from companion.engine.facts import Refusal
from companion.engine.journal import Game
from companion.engine.play import AUCTION, AUCTION_TURNS
from companion.engine.position import Player
from companion.engine.ruleset import Flow, PhasePlan, Turn
from companion.engine.setup import COLOURS, check_players
from companion.outpost import administration, building, labour, market, moves
from companion.outpost.box import HIGHEST_CARD, HOUSES, MONEY, Box, cut_off, practice_box
from companion.outpost.colony import Colony, OutpostSetup, Tableau
from companion.outpost.corrections import OUTPOST_CORRECTIONS
from companion.outpost.rules import OutpostRules
from companion.rules.assemble import assemble, open_game, start

OUTPOST = "outpost"
FIRST_HOUSE = 10

Tiles = Mapping[tuple[str, str], int]

FLOW = Flow(
    phases={
        "auction": AUCTION,
        "building": PhasePlan((building.next_builder, building.close_building), backwards=True),
        "bureaucracy": PhasePlan(
            (administration.ask_collectors, administration.close_administration),
            opens=administration.open_administration,
        ),
    },
    turns={
        **AUCTION_TURNS,
        "describe": Turn(market.ask_description, {moves.Describe: market.describe}),
        "marker": Turn(market.ask_marker, {moves.ValueMarker: market.value_marker}),
        "erect": Turn(building.ask_builder, {moves.Erect: building.erect}, any_order=True),
        "arrange": Turn(labour.ask_arrangement, {moves.Arrange: labour.arrange}),
        "collect": Turn(administration.ask_collectors, {moves.Collect: administration.collect}),
    },
    corrections=OUTPOST_CORRECTIONS,
    end=administration.finish,
)


def outpost_board(box: Box, players: int, tiles: Tiles) -> Board:
    """Returns the cities in play, and those of their links that have a tile."""
    links: Links = {}
    for a, b in box.pairs(players):
        if (a, b) in tiles:
            links.setdefault(a, {})[b] = tiles[a, b]
    cities = {name: City(OUTPOST, box.place(name)) for name in box.in_play(players)}
    return Board(
        box.name, {OUTPOST: "blue"}, cities, links, fuel={}, sources={"links": "invented" if box.invented else "own"}
    )


def outpost_setup(box: Box, tiles: Tiles, *, players: tuple[str, ...], **seating: Any) -> OutpostSetup:
    """Returns the setup of an Outpost game.

    `tiles` gives the cost of each pair in `box.pairs`. Raises `Refusal` if a figure is lacking.
    """
    check_players(players)
    if not box.labour:
        raise Refusal("setup.box", "labour")
    if box.cities and not box.in_play(len(players)):
        raise Refusal("setup.box", "cities", count=len(players))
    if apart := cut_off(box, len(players)):
        raise Refusal("setup.box", "apart", cities=apart)
    for a, b in sorted(set(box.pairs(len(players))) ^ set(tiles)):
        raise Refusal("setup.box", "link" if (a, b) in tiles else "tile", a=a, b=b)
    step2, end = zip(*map(box.thresholds, PLAYER_COUNTS), strict=True)
    terms = EditionRules(
        money=MONEY,
        regions=(1, 1, 1, 1, 1),
        plant_limit=(HIGHEST_CARD,) * 5,
        step2_cities=step2,
        end_cities=end,
    )
    board = outpost_board(box, len(players), tiles)
    figures = Figures(
        board, terms, {}, box.payments(), (FIRST_HOUSE, *box.house_prices), (), rules={"unsold": {}}, fuels=()
    )
    return OutpostSetup(board=OUTPOST, figures=figures, regions=(OUTPOST,), box=box, players=players, **seating)


def deal_tiles(box: Box, players: int, random: Random) -> Tiles:
    """Deals a random tile to each link, for a game with no real tiles. The box must list at least one tile per link."""
    pairs = box.pairs(players)
    return dict(zip(pairs, random.sample(box.tiles, len(pairs)), strict=True))


def practice_setup(players: int, seed: int = 0) -> OutpostSetup:
    names = tuple(colour.title() for colour in COLOURS[:players])
    return outpost_setup(practice_box(), deal_tiles(practice_box(), players, Random(seed)), players=names)


@start.register
def _start(setup: OutpostSetup) -> Game:
    house = setup.house_rules
    if house.plants or house.regions:
        raise Refusal("setup.house-rules", "game")
    if house.end and house.end > HOUSES:
        raise Refusal("setup.house-rules", name="end", low=1, high=HOUSES)
    rules = assemble(setup, FLOW, OutpostRules())
    return open_game(
        Colony(
            rules=rules,
            players=dict.fromkeys(setup.players, Player(rules.terms.money)),
            order=setup.order or setup.players,
            market=(),
            deck=market.opening_deck(setup.box),
            fuel={},
            box=setup.box,
            cards={},
            described=setup.box.cards,
            tableaus=dict.fromkeys(setup.players, Tableau()),
            marker=setup.box.marker,
            markers={},
        )
    )
