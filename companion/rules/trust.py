"""The Trust: the third party of a two-player game, run wholly by the rules."""

from collections import deque
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace as with_fields
from typing import Annotated, Any, ClassVar, Literal

from msgspec import Meta
from msgspec.structs import asdict, replace

from companion.components.figures import Figures, NamedRules, Numbers, Printed, Size
from companion.components.fuel import NO_FUEL, Figure
from companion.components.text import N_, sentence
from companion.engine.auction import check_buyer
from companion.engine.catching_up import part
from companion.engine.corrections import check_houses, check_tokens, hand_over, within
from companion.engine.facts import ChoreKind, Objection, Refusal, allows, ruling
from companion.engine.fuel_market import remove_tokens
from companion.engine.memo import Memo
from companion.engine.moves import (
    Buy,
    Correction,
    Form,
    Move,
    PlayerMove,
    SetNeutralCities,
    SetNeutralFuel,
    SetNeutralPlants,
    SetTurn,
)
from companion.engine.passage import Passage, setup_step
from companion.engine.plant_market import on_offer, take_for_owner
from companion.engine.position import Due, Player, Position
from companion.engine.rule import Rule
from companion.engine.ruleset import Flow, Ruleset, Terms, Turn
from companion.engine.setup import Setup
from companion.engine.table import Table
from companion.rules.variant import Variant

PLACING_ORDER = (0, 1, 1, 0, 0, 1)
TRUST_PLANTS = 3
SPACES = ((10, 1), (15, 2), (20, 3))
"""The price of each space that a city must have, and the Step in which it opens."""

LAST_PICK = Memo(
    "picked", N_("The last round in which the Trust had its pick of the plants"), "number", 0, each_round=True
)
APART = Objection("trust.adjacent", N_("{city} is not one link from a house of the Trust: {cities}."))
MARKETS = Objection("setup.variant", N_("The Trust needs one fuel market, and this board has {count}."))
ODD_CITY = Objection(
    "setup.variant", N_("The Trust needs spaces at 10, 15 and 20 in every city, and {city} has others.")
)
ODD_SPACES = Objection(
    "setup.variant", N_("The Trust needs spaces at 10, 15 and 20 in every city. The rule “{rule}” is in the way.")
)
SHORT_TURNS = Objection("setup.variant", N_("The Trust needs whole fuel turns. The rule “{rule}” is in the way."))


class Place(PlayerMove, frozen=True):
    """One of the Trust's starting houses."""

    city: str

    form: ClassVar[Form] = Form(
        "places",
        "city",
        N_("{player} places a Trust house in {value}"),
        also="place placed setzt setzte platziert 放置",
    )


class SetTrustPlants(SetNeutralPlants, frozen=True):
    form: ClassVar[Form] = Form("trust plants", "plants", N_("The Trust's plants: {value}"))


class SetTrustCities(SetNeutralCities, frozen=True):
    form: ClassVar[Form] = Form("trust cities", "cities", N_("The Trust's houses: {value}"))


class SetTrustFuel(SetNeutralFuel, frozen=True):
    form: ClassVar[Form] = Form("trust fuel", "fuel", N_("The Trust's fuel: {value}"))


def _trust(position: Position) -> Player:
    assert position.neutral
    return position.neutral


def placeable(position: Position) -> list[str]:
    """Returns the cities where the Trust's next starting house may go."""
    links, placed = position.rules.network.links, _trust(position).cities
    empty = [city for city in links if not position.houses(city)]
    return [city for city in empty if not placed or any(other in links[city] for other in placed)]


def _ask_place(table: Table) -> None:
    placed = len(_trust(table.now).cities)
    if placed < len(PLACING_ORDER) and placeable(table.now):
        table.ask(
            Due(kind="place", players=(table.now.order[PLACING_ORDER[placed]],), cities=tuple(placeable(table.now)))
        )


def _place(table: Table, move: Place) -> None:
    now, city = table.now, move.city
    if city not in table.rules.network.links:
        raise Refusal("build.outside", city=city, regions=table.rules.setup.regions)
    if now.houses(city):
        raise Refusal("build.full", city=city, houses=now.houses(city), step=1)
    if city not in placeable(now):
        raise APART(city=city, cities=_trust(now).cities)
    _put_house(table, city)
    if len(_trust(table.now).cities) < len(PLACING_ORDER) and not placeable(table.now):
        table.tell(Trust.FEWER_HOUSES)
    _ask_place(table)


def _put_house(table: Table, city: str) -> None:
    spaces = table.rules.spaces[city]
    space, _ = spaces[min(table.now.houses(city), len(spaces) - 1)]
    table.update_neutral(cities=(*_trust(table.now).cities, city))
    table.tell(Trust.TRUST_HOUSE, city=city, space=space)


def _set_plants(table: Table, move: SetNeutralPlants) -> None:
    hand_over(table, _trust(table.now).plants, move.plants)
    table.update_neutral(plants=tuple(sorted(move.plants)))


def _set_fuel(table: Table, move: SetNeutralFuel) -> None:
    table.update_neutral(fuel=move.fuel)
    check_tokens(table, move.fuel)


class Sizes(Printed, frozen=True):
    """The most that these terms can be against the Trust. A board's smaller ones hold."""

    plant_limit: Size
    step2_cities: Size
    end_cities: Size


class LowDraw(Printed, frozen=True):
    """An opening market that is drawn from the plants `up_to` a number, in an edition whose cards have one back.

    A board has a plan of its own, which holds, if it puts anything but the `usual_top` on the deck.
    """

    up_to: Size
    removed_low: Figure
    removed_high: Figure
    usual_top: Numbers

    def onto(self, plan: dict[str, Any]) -> dict[str, Any]:
        """Returns the parameters of a shuffled deck, with this draw unless they are a board's own plan."""
        if tuple(plan.get("top", ())) != self.usual_top or plan.get("plugs_up_to") or plan.get("shuffled_top"):
            return plan
        removed = {"removed_plugs": [self.removed_low] * 5, "removed": [self.removed_high] * 5}
        return plan | removed | {"plugs_up_to": self.up_to, "top": []}


def _odd_city(figures: Figures) -> str | None:
    """Returns the first city whose spaces are not those that the Trust's rules speak of."""
    return next((city for city in figures.board.cities if figures.spaces(city) != SPACES), None)


class Trust(Variant, frozen=True):
    houses: Figure
    sizes: Sizes | None = None
    draw: LowDraw | None = None
    deck_for: Annotated[int, Meta(ge=2, le=6)] | None = None
    """The count of players for which a planned deck is built."""
    refuses_as: Literal["setup.players", "setup.variant"] = "setup.players"
    """The rule that a third player breaks, which differs between editions."""

    seats: ClassVar[tuple[int, ...]] = (2,)

    title: ClassVar[str] = N_("Against the Trust")
    memos: ClassVar[tuple[Memo[Any], ...]] = (LAST_PICK,)
    moves: ClassVar[tuple[type[Move], ...]] = (Place, SetTrustPlants, SetTrustCities, SetTrustFuel)
    neutral_title: ClassVar[str] = N_("Trust")
    wording: ClassVar[Mapping[str, str]] = {
        "place": N_("{player} places a house for the Trust"),
        "coach/place": N_(
            "The Trust starts with six houses that you two place. They block those cities until Step 2, which makes a "
            "two-player board tight."
        ),
        "why/place": N_("That city has dear links, and is missed the least."),
        "card/order/trust": N_(
            "The Trust is always second. It takes plants, fuel and spaces for free, but cannot win."
        ),
    }
    TRUST_HOUSE = ChoreKind("trust", N_("Put a Trust house on the {space} space of {city}"))
    TRUST_PLANT = ChoreKind("trust", N_("Give plant {plant} to the Trust"))
    TRUST_SCRAP = ChoreKind("trust", N_("The Trust's plant {plant} goes in the box"))
    TRUST_FUEL = ChoreKind("trust", N_("Move {fuel} from the market to the Trust"))
    TRUST_RETURNS = ChoreKind("trust", N_("Return the Trust's {fuel} to the supply"))
    FEWER_HOUSES = ruling(N_("no empty city is one link from a house of the Trust, so it starts with fewer."))
    NO_BAN = ruling(N_("no ban on buying a plant applies to the Trust."))
    ANY_CARD = ruling(N_("a card that powers nothing counts among the Trust's three plants, and earns it nothing."))

    def check_board(self, setup: Setup, terms: Terms, rules: Sequence[Rule]) -> None:
        figures = setup.figures
        if len(figures.board.fuel) > 1:
            raise MARKETS(count=len(figures.board.fuel))
        if city := _odd_city(figures):
            raise ODD_CITY(city=city)
        for rule in rules:
            changed = rule.figures(setup, figures)
            if (changed is not figures and _odd_city(changed)) or rule.closed_cities(figures, len(setup.players)):
                raise ODD_SPACES(rule=sentence(rule.title))
            if rule.terms(setup, terms).tokens_a_turn:
                raise SHORT_TURNS(rule=sentence(rule.title))

    def changed_rules(self, figures: Figures) -> NamedRules:
        changed = {}
        if self.draw and (plan := figures.rules.get("shuffled-deck")) is not None:
            changed["shuffled-deck"] = self.draw.onto(plan)
        if self.deck_for and (plan := figures.rules.get("planned-deck")) is not None:
            changed["planned-deck"] = plan | {"built_for": self.deck_for}
        return changed

    def terms(self, setup: Setup, usual: Terms) -> Terms:
        most = asdict(self.sizes) if self.sizes else {}
        return replace(usual, **{name: min(size, getattr(usual, name)) for name, size in most.items()})

    def check_setup(self, setup: Setup) -> None:
        if len(setup.players) not in self.seats:
            raise Objection(self.refuses_as, N_("The Trust plays against exactly two players."), "variant")()

    def flow(self, usual: Flow) -> Flow:
        return with_fields(
            usual,
            turns={**usual.turns, "place": Turn(_ask_place, {Place: _place})},
            corrections={
                **usual.corrections,
                SetTrustPlants: _set_plants,
                SetTrustCities: self._set_cities,
                SetTrustFuel: _set_fuel,
            },
        )

    def _set_cities(self, table: Table, move: SetNeutralCities) -> None:
        within(len(move.cities), 0, self.houses)
        table.update_neutral(cities=move.cities)
        check_houses(table, move.cities)

    def game_opens(self, table: Table) -> None:
        table.set(neutral=Player())
        if not table.rules.setup.mid_game:
            table.then(_ask_place)

    def chooser_done(self, table: Table) -> None:
        now = table.now
        if LAST_PICK.of(now) == now.round:
            return
        LAST_PICK.set(table, now.round)
        offer, plants = on_offer(now), _trust(now).plants
        if not offer or (len(plants) >= TRUST_PLANTS and offer[-1] < plants[0]):
            return
        table.tell(self.TRUST_PLANT, plant=offer[-1])
        if not all(allows(check_buyer, now, name, offer[-1]) for name in now.order):
            table.tell(self.NO_BAN)
        if not now.cards[offer[-1]].powers:
            table.tell(self.ANY_CARD)
        if len(plants) >= TRUST_PLANTS:
            table.tell(self.TRUST_SCRAP, plant=plants[0])
            plants = plants[1:]
        table.update_neutral(plants=tuple(sorted((*plants, offer[-1]))))
        take_for_owner(table, offer[-1])

    def fuel_bought(self, table: Table, move: Buy) -> None:
        now = table.now
        if len(now.waiting) != 1:
            return
        market = next(iter(now.fuel))
        left, cards = now.fuel[market], [now.cards[plant] for plant in _trust(now).plants]
        # Hybrids of one kind take their fuels by turns.
        turns = {card.fuel: deque(card.fuels) for card in cards}
        for card in cards:
            for _ in range(card.burns):
                if fuel := next((fuel for fuel in turns[card.fuel] if left.of(fuel)), None):
                    left = left.having(fuel, left.of(fuel) - 1)
                turns[card.fuel].rotate(-1)
        if any(taken := now.fuel[market].minus(left)):
            remove_tokens(table, market, taken)
            table.update_neutral(fuel=_trust(now).fuel.plus(taken))
            table.tell(self.TRUST_FUEL, fuel=taken)

    def house_built(self, table: Table, name: str, city: str, anew: bool) -> None:
        in_box = self.houses - len(_trust(table.now).cities)
        if in_box > 0 and table.now.houses(city) == 1:
            _put_house(table, city)

    def before_refill(self, table: Table) -> None:
        if any(fuel := _trust(table.now).fuel):
            table.update_neutral(fuel=NO_FUEL)
            table.tell(self.TRUST_RETURNS, fuel=fuel)

    def corrected(self, table: Table, before: Position, move: Correction) -> None:
        is_new_round = part(move, SetTurn) and table.now.round != before.round
        if is_new_round and table.now.phase in ("auction", "fuel") and not part(move, SetNeutralFuel):
            table.update_neutral(fuel=NO_FUEL)

    def help(self, rules: Ruleset) -> Iterable[Passage]:
        text = N_("Give the Trust {count} houses of a spare colour.")
        yield setup_step(N_("How many houses does the Trust get?"), text, {"count": self.houses})
        if self.sizes:
            yield Passage(
                "trust",
                N_("Against the Trust you keep {plant_limit} plants, and the Step 2 and ending sizes are Recharged's."),
                question=N_("Which sizes hold against the Trust?"),
                also="trust plant limit, trust end of the game, trust step 2, trust in classic",
                mark="ruling",
            )
        text = N_(
            "The Trust has no money and cannot win. Before round 1 the players place six of its houses in empty cities, "
            "each one link from an earlier one. Later it follows you into every empty city, while its {trust_houses} houses last."
        )
        yield Passage(
            "trust",
            text,
            "trust.adjacent",
            {"trust_houses": self.houses},
            also="trust houses, dummy, place, blocks",
            key="trust",
        )
        text = N_(
            "It is always second in order. Once a round it takes the highest plant on offer, if that improves its three, "
            "and one run's fuel for free. The app tells you what to move."
        )
        yield Passage(
            "trust", text, question=N_("What does the Trust take?"), also="trust plant, trust fuel, trust order, pay"
        )
        yield Passage(
            "trust",
            N_(
                "The Trust's first houses take the first space of their cities. When you build in an empty city, "
                "a Trust house takes its second space. The Trust's houses start no Step and do not end the game."
            ),
            question=N_("Where do the houses of the Trust go?"),
            also="trust builds, trust blocks, trust 15 space, trust trigger step 2, trust cities count, trust ends "
            "the game",
            special=False,
        )
        yield Passage(
            "trust",
            N_(
                "The Trust never bids or pays. It takes its plant after the first player has bought or passed, "
                "and its fuel between the two players. That fuel goes to the supply before the refill."
            ),
            question=N_("When does the Trust move?"),
            also="trust bid, trust in the auction, trust hybrid, trust fuel returned, trust turn",
            special=False,
        )
        yield Passage(
            "trust",
            N_(
                "When the Trust takes a plant, that is neither a purchase nor a pass, and no ban on buying applies. "
                "A city with one of its houses is not empty."
            ),
            question=N_("How do the board's rules treat the Trust?"),
            also="trust nobody buys, trust nuclear ban, trust uranium plant, trust first pass",
            special=False,
            mark="ruling",
        )
        yield Passage(
            "trust",
            N_(
                "The Trust is played on any board with one fuel market, whole fuel turns and spaces at 10, 15 and 20. "
                "A board's own plan for the deck holds."
            ),
            "setup.variant",
            question=N_("On which boards is the Trust played?"),
            also="trust expansion, trust other maps",
            special=False,
            mark="ruling",
        )
