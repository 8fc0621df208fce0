"""The hooks through which an edition, a board, a variant or a house rule changes the game.

There are four kinds. A hook that takes `usual` gives that value back, changed or not, and the next rule gets its
answer. A `check_` hook raises a `Refusal`. A hook that takes `table` and gives nothing is told of an event, and may
act on it. One that takes `table` and gives a bool returns True if it has dealt with the event in place of the engine.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from companion.components.figures import Board, Figures, Printed
from companion.engine.memo import Memo

if TYPE_CHECKING:
    from companion.components.faults import Fault
    from companion.components.text import Sentence
    from companion.engine.building import Builder, Fee
    from companion.engine.deck import Deck
    from companion.engine.moves import Buy, Correction, Move
    from companion.engine.network import Network
    from companion.engine.passage import Passage
    from companion.engine.position import Phase, Position
    from companion.engine.ruleset import Flow, Ruleset, Sizes
    from companion.engine.setup import Setup
    from companion.engine.table import Table, Task

    Tasks = tuple[Task, ...]


class Opening(NamedTuple):
    market: tuple[int, ...]
    deck: Deck


class Store(NamedTuple):
    """The supply sells a fuel at `price` once the market has none, or `always`."""

    price: int
    always: bool


class Rule(Printed, frozen=True):
    """A rule's fields are its parameters, as a board file gives them. Every hook does nothing until overridden."""

    title: ClassVar[str] = ""
    """A few words for the list of boards."""
    memos: ClassVar[tuple[Memo[Any], ...]] = ()
    wording: ClassVar[Mapping[str, str]] = {}
    """Other templates for the engine's own chores (by name), refusals (by id) and prompts (by kind of turn)."""
    crosses_gaps: ClassVar[bool] = False
    """Whether a house can be built with no path to it, so that the map need not be in one piece."""
    announces_draws: ClassVar[bool] = False
    """Whether a card that is certain is told to the table, not asked of it."""

    # Words

    def help(self, rules: Ruleset) -> Iterable[Passage]:
        """What Help and verdicts say about this rule."""
        return ()

    def setup_steps(self, position: Position) -> Iterable[Sentence]:
        """Lines for the setup checklist, given the opening position."""
        return ()

    def status(self, position: Position) -> Iterable[Sentence]:
        """Short lines for the table screen, about what this rule keeps track of."""
        return ()

    def report(self, position: Position, state: dict[str, Any]) -> None:
        """Adds this rule's keys to the position's JSON."""

    def fuel_names(self) -> Mapping[str, str]:
        """Other names that this board gives to fuels."""
        return {}

    # Setup

    def faults(self, figures: Figures) -> Iterable[Fault]:
        """What is wrong with the parameters, on this board."""
        return ()

    def check_setup(self, setup: Setup) -> None:
        """Refuses a setup that this rule cannot be played with."""

    def is_playable(self, board: Board, regions: tuple[str, ...], usual: bool) -> bool:
        """Whether these regions may be played together. Usually they must border on each other."""
        return usual

    def figures(self, setup: Setup, usual: Figures) -> Figures:
        """The figures that this game is played with, where they depend on its setup."""
        return usual

    def sizes(self, setup: Setup, usual: Sizes) -> Sizes:
        """The starting money, the plant limit and the thresholds. House rules come after this."""
        return usual

    def network(self, board: Board, usual: Network) -> Network:
        """The cities in play and what paths between them cost. The planner reads the same network."""
        return usual

    def flow(self, usual: Flow) -> Flow:
        """Adds kinds of turn and of correction."""
        return usual

    def deck_plants(self, setup: Setup, usual: frozenset[int]) -> frozenset[int]:
        """The plants that the opening market and deck are made from."""
        return usual

    def opening_choice(self, plants: frozenset[int], usual: tuple[int, ...]) -> tuple[int, ...]:
        """The plants from which the table draws its opening market. Usually none: the market is fixed."""
        return usual

    def opening_includes(self) -> tuple[int, ...]:
        """The plants that a drawn opening market must hold."""
        return ()

    def closed_cities(self, figures: Figures, players: int) -> Mapping[int, int]:
        """How many cities of each price the players close before the game."""
        return {}

    def opening(self, rules: Ruleset, usual: Opening) -> Opening:
        """The first market and the deck. Raises `Refusal` if the setup names a market that cannot be."""
        return usual

    def game_opens(self, table: Table) -> None:
        """Before the first auction phase."""

    # The plant market

    def cards(self, position: Position, usual: set[int]) -> set[int]:
        """Every numbered card that the box may hold."""
        return usual

    def lacks_plants(self) -> bool:
        """Whether the deck may hold plants that the app has not been told of."""
        return False

    def market_size(self, position: Position, usual: int | None) -> int | None:
        """How many cards a full market has now, or None if nothing is drawn to fill a gap."""
        return usual

    def on_offer(self, position: Position, usual: tuple[int, ...]) -> tuple[int, ...]:
        """The plants that can be bought."""
        return usual

    def deck_runs_out(self, table: Table) -> None:
        """A card is due and there is none. The engine looks at the deck again afterwards."""

    def card_drawn(self, table: Table, card: int) -> bool:
        """A card has been turned over, and has yet to join the market."""
        return False

    def plant_must_leave(self, table: Table) -> bool:
        """Takes out one plant that may not stay in the market. A card is drawn for it, and this is asked again."""
        return False

    def step2_phase(self, usual: Phase) -> Phase:
        """Step 2 starts as "building" closes, or as "bureaucracy" opens."""
        return usual

    def step2_due(self, position: Position, usual: bool) -> bool:
        """Whether Step 2 starts now. Usually a network has reached its size."""
        return usual

    def step2_change(self, position: Position, usual: Tasks) -> Tasks:
        """What happens to the market for Step 2. Usually the lowest plant is replaced."""
        return usual

    def step3_change(self, position: Position, usual: Tasks) -> Tasks:
        """What happens when the Step 3 card is to leave the market."""
        return usual

    def step_begins(self, table: Table) -> None:
        """Step 2 or 3 has just started."""

    def round_change(self, position: Position, usual: Tasks) -> Tasks:
        """What happens to the market as the round ends."""
        return usual

    def cards_under(self, usual: int | None) -> int | None:
        """How many of the highest plants go under the deck each round, or None if that cannot be told afterwards."""
        return usual

    # The auction

    def orders_after_auction(self, usual: bool) -> bool:
        """Whether the order is set after every auction, and not before it."""
        return usual

    def auction_opens(self, table: Table) -> None:
        """Before the first chooser is asked."""

    def minimum_bid(self, position: Position, plant: int, usual: int) -> int:
        """Usually the plant's number."""
        return usual

    def must_buy(self, position: Position, name: str, usual: bool) -> bool:
        """Whether the chooser may not pass. Usually so in round 1."""
        return usual

    def check_buyer(self, position: Position, name: str, plant: int) -> None:
        """Refuses a player who may not offer, bid on or win this plant."""

    def plant_sold(self, table: Table, name: str, plant: int) -> None:
        """A player has paid for the plant, which is still in the market."""

    def plant_taken(self, table: Table, plant: int) -> None:
        """A plant has left the market for an owner."""

    def check_working(self, position: Position, plant: int) -> None:
        """Refuses to scrap or run a card that is no power plant. Such a card does not count towards the limit."""

    def chooser_passed(self, table: Table) -> None:
        """A chooser has passed out of the phase."""

    def chooser_done(self, table: Table) -> None:
        """After a purchase and its draw, or after a chooser has passed out."""

    def auction_closes(self, table: Table) -> None:
        """Everyone has bought or passed. A waiting Step 3 card leaves after this."""

    # Fuel

    def slot_prices(self, position: Position, fuel: str, usual: tuple[int, ...]) -> tuple[int, ...]:
        """The price of each slot of a track, cheapest first. Tokens lie on the dearest."""
        return usual

    def store(self, fuel: str, usual: Store | None) -> Store | None:
        """The terms on which the supply sells this fuel. Usually it does not."""
        return usual

    def token_prices(self, position: Position, buyer: str, fuel: str, usual: tuple[int, ...]) -> tuple[int, ...]:
        """What this player would pay for each token that they can buy, cheapest first."""
        return usual

    def tokens_a_turn(self, usual: int | None) -> int | None:
        """The most that one purchase may hold, if fuel is bought round and round. Usually one turn buys all."""
        return usual

    def check_purchase(self, position: Position, move: Buy) -> None:
        """Refuses a purchase, before it is priced."""

    def fuel_bought(self, table: Table, move: Buy) -> None:
        """A player has had a fuel turn, even an empty one."""

    def refill(self, table: Table, fuel: str, usual: int) -> int:
        """How many tokens are due on a track. A rule may place some itself, and give the rest."""
        return usual

    # Building

    def city_limit(self, position: Position, name: str, usual: int | None) -> int | None:
        """The most cities that the player may have after this turn."""
        return usual

    def check_city(self, position: Position, city: str) -> None:
        """Refuses a city that takes no house at all."""

    def first_cities(self, position: Position, free: tuple[str, ...], usual: tuple[str, ...]) -> tuple[str, ...]:
        """Where a first house may go, out of the cities with a `free` space. Usually the empty ones."""
        return usual

    def check_house(self, position: Position, builder: Builder, city: str) -> None:
        """Explains a refusal in this rule's own words, before the engine's checks of the limit and the first house."""

    def starts_afresh(self, position: Position, builder: Builder, city: str, asked: bool) -> int | None:
        """What a house pays in place of a connection, if it starts a second network. A turn has one such at most.

        `asked` is whether the player said "anew". Raises `Refusal` if the house should start one and cannot.
        """
        return None

    def fee(self, position: Position, name: str, city: str) -> Fee | None:
        """An extra cost for a house here. It must not depend on the other houses of the turn."""
        return None

    def house_built(self, table: Table, name: str, city: str, anew: bool) -> None:
        """Once for each house of a turn, after all are paid."""

    # Bureaucracy and the end

    def bureaucracy_opens(self, table: Table) -> None:
        """Before anyone runs a plant."""

    def least_powered(self, position: Position, name: str, usual: int) -> int:
        """The fewest cities that the player may choose to power."""
        return usual

    def income(self, position: Position, name: str, usual: int) -> int:
        """The player's income, given what the table pays for the cities powered."""
        return usual

    def before_refill(self, table: Table) -> None:
        """Everyone has run their plants."""

    def ends_game(self, table: Table) -> bool:
        """Whether the game ends with this building phase although no network has the ending size."""
        return False

    def pays_last_round(self, position: Position, usual: bool) -> bool:
        """Whether income is paid on the cities credited, before money breaks ties."""
        return usual

    def before_scoring(self, table: Table) -> None:
        """The last building phase is over."""

    # The table

    def forced_move(self, position: Position) -> Move | None:
        """A move that the app makes for a player who has no other."""
        return None

    def corrected(self, table: Table, before: Position, move: Correction) -> None:
        """Brings this rule's memos into line with a correction. Memos that a catch-up names are set after this."""
