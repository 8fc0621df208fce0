"""What Help says about Power Grid itself. A rule replaces one of these passages by giving its key."""

from collections.abc import Iterable, Iterator, Mapping

from companion.components.figures import Track
from companion.components.fuel import FUELS
from companion.components.text import N_
from companion.engine.passage import Passage
from companion.engine.rule import Rule
from companion.engine.ruleset import Ruleset
from companion.rules.shared_help import SHARED_HELP

_PASSAGES = (
    Passage(
        "setup",
        N_(
            "{players} players use {regions} regions, which must form one connected area. The rest of the board "
            "is out of play."
        ),
        "setup.regions",
        key="regions",
        special=False,
    ),
    Passage(
        "setup",
        N_("The opening market is the lowest plants, so it needs no entering."),
        "setup.market",
        key="opening",
        special=False,
    ),
    Passage("turns", N_("A round has five phases: order, auction, fuel, building and bureaucracy."), special=False),
    Passage(
        "order",
        N_(
            "The player with the most cities is first. Among equals, the one with the highest plant goes ahead. "
            "Being first is a burden: you choose first in the auction, but buy and build last."
        ),
        special=False,
    ),
    Passage(
        "order",
        N_(
            "The order is set at the start of each round. Round 1 is auctioned in the drawn order, and reordered "
            "straight afterwards."
        ),
        key="order",
        special=False,
    ),
    Passage(
        "auction",
        N_(
            "The first player in order who has neither bought nor passed chooses a plant that is on offer, and "
            "bids at least its number."
        ),
        "auction.not-on-offer auction.minimum-bid",
        special=False,
    ),
    Passage(
        "scrap",
        N_(
            "A player keeps at most {plant_limit} plants. Whoever buys one more puts an older one in the box, "
            "never the new one."
        ),
        "plants.scrap-new plants.not-owned",
        special=False,
    ),
    Passage(
        "scrap",
        N_(
            "Fuel from a scrapped plant may move to the remaining plants, the new one included. What does not fit"
            " goes to the supply."
        ),
        "fuel.surplus",
        special=False,
    ),
    Passage(
        "market",
        N_(
            "The market holds {market} plants in rising order. The {offer} lowest are on offer, and the others "
            "are the future market. A card is drawn after each sale."
        ),
        "deck.card auction.not-on-offer",
        key="market",
        special=False,
    ),
    Passage(
        "market",
        N_("At the end of each round the highest plant goes under the deck, and one is drawn."),
        key="round-change",
        special=False,
        every_round=(1, 2),
    ),
    Passage(
        "outgrown",
        N_("In this game plants are never outgrown: a low plant stays in the market however large the networks are."),
        key="outgrown",
    ),
    Passage(
        "fuel",
        N_("Fuel is bought in reverse order, cheapest token first. What is not on the market cannot be bought."),
        "fuel.sold-out",
        special=False,
    ),
    Passage(
        "fuel",
        N_(
            "A plant stores up to twice what it burns, of its own fuel; a hybrid stores any mix of coal and oil. "
            "Fuel moves freely between your plants, so only the totals must fit."
        ),
        "fuel.storage",
        special=False,
    ),
    Passage(
        "building",
        N_(
            "Building goes in reverse order. A house costs {house1}, {house2} or {house3} as the first, second or"
            " third in its city. A city takes as many houses as the Step's number, and one per player."
        ),
        "build.full build.twice",
        key="spaces",
        special=False,
    ),
    Passage(
        "building",
        N_(
            "Your first house needs an empty city, and pays no link. Nobody has to build. Ruling: the houses in "
            "the box set no limit."
        ),
        "build.first",
        key="first-house",
        special=False,
    ),
    Passage(
        "building",
        N_(
            "Each later house also pays the cheapest path from any of your cities, those just built included. A "
            "path may cross any city in play, full or not, and none outside. A link is paid every time it is "
            "used."
        ),
        "build.outside build.order route.none",
        key="paths",
        special=False,
    ),
    Passage(
        "income",
        N_("You run any of your plants, each at most once and on exactly its fuel, which goes to the supply."),
        "power.fuel plants.not-owned advice.no-fuel",
        special=False,
    ),
    Passage(
        "income",
        N_(
            "The designer has ruled that a plant burns only what lies on its own card. The printed rules go by "
            "totals, so the app allows that, and tells the referee."
        ),
        "power.own-card",
        special=False,
    ),
    Passage(
        "refill",
        N_(
            "The fuel market is refilled from the dearest empty slot down, as far as the supply goes. For Steps "
            "1, 2 and 3: {refills}."
        ),
        special=False,
    ),
    Passage(
        "end",
        N_(
            "The game ends after the building phase in which somebody reaches {end} cities. No income is paid. "
            "Whoever can power the most cities with their plants and stored fuel wins."
        ),
        "game.over advice.losing",
        special=False,
    ),
    Passage("end", N_("A tie goes to the most money; after that the win is shared."), key="ties"),
    Passage("summary", N_("Order: most cities first, then the highest plant."), special=False),
    Passage("summary", N_("Auction, in order: buy at most one plant. Its number is its minimum bid."), special=False),
    Passage("summary", N_("Fuel, in reverse order: buy for your plants, up to two runs each."), special=False),
    Passage("glossary", N_("Chooser: the player who picks the plant for an auction."), special=False),
    Passage("glossary", N_("Future market: plants that can be seen, but not yet bought."), special=False),
    Passage("glossary", N_("Hybrid: a plant that burns coal, oil or a mix."), special=False),
    Passage("glossary", N_("Run: using a plant once, on exactly the fuel that it shows."), special=False),
    Passage("glossary", N_("Supply: the fuel that is on no market and no plant."), special=False),
    Passage(
        "income", N_("You need not power all your cities, or any."), "power.most", key="power-freely", special=False
    ),
    Passage(
        "building",
        N_("Each player has one network, and every later house connects to it."),
        "build.networks",
        key="networks",
        special=False,
    ),
    Passage("setup", N_("No city in play is blocked."), "setup.blocked", key="blocked", special=False),
    Passage("market", N_("No plant leaves merely because nobody bought."), key="unsold", special=False),
)

_STEP_PASSAGES = (
    Passage(
        "steps",
        N_(
            "Step 2 starts after the building phase in which somebody reaches {step2} cities. Each city then "
            "takes a second house."
        ),
        key="step2",
        special=False,
    ),
    Passage(
        "steps",
        N_("As Step 2 starts, the lowest plant leaves the market and one is drawn."),
        key="step2-change",
        special=False,
        at_step=2,
    ),
    Passage(
        "steps",
        N_(
            "When the Step 3 card is drawn, the deck is shuffled, and the card leaves with the lowest plant: at "
            "the end of an auction phase, otherwise at once. Step 3 starts with the next phase."
        ),
        key="step3-card",
        special=False,
        at_step=3,
    ),
    Passage(
        "steps",
        N_(
            "In Step 3 each city takes a third house. The market has {step3_market} plants, all on offer, and the"
            " lowest is replaced each round."
        ),
        key="step3",
        special=False,
    ),
    Passage(
        "summary",
        N_("Step 2 comes at {step2} cities, and Step 3 with its card. Each opens one more space in every city."),
        key="summary-steps",
        special=False,
    ),
    Passage(
        "mistakes",
        N_("A phase is not a Step. Phases repeat every round; Steps are the three eras of the whole game."),
        special=False,
    ),
    Passage(
        "steps",
        N_("If Step 3 comes in Step 1, Step 2's market change is made first."),
        key="step2-first",
        special=False,
        mark="ruling",
    ),
    Passage(
        "market",
        N_("In Step 3 the lowest plant leaves at the end of each round, and one is drawn."),
        special=False,
        every_round=(3,),
    ),
)


def _fuel_markets(markets: Mapping[str, Mapping[str, Track]]) -> Iterator[Passage]:
    """These follow from the board's figures alone, so they say only what those figures show."""
    if len(markets) == 1:
        yield Passage("fuel", N_("Everyone buys from the one fuel market."), "fuel.market", special=False)
    else:
        text = N_(
            "Each round you buy everything from one of these fuel markets, wherever your cities are: {markets}. "
            "They share one supply, and are refilled in that order."
        )
        yield Passage("fuel", text, "fuel.market", {"markets": tuple(markets)})
    for market, tracks in markets.items():
        for fuel in (fuel for fuel in FUELS if fuel not in tracks):
            yield Passage("fuel", N_("{market}: no {kind} is sold."), "fuel.sold-out", {"market": market, "kind": fuel})


class BaseGame(Rule, frozen=True):
    def help(self, rules: Ruleset) -> Iterable[Passage]:
        yield from SHARED_HELP
        yield from _PASSAGES
        if rules.sizes.has_steps:
            yield from _STEP_PASSAGES
        yield from _fuel_markets(rules.figures.board.fuel)
        if odd := sorted(number for number, plant in rules.figures.plants.items() if plant.stores):
            text = N_("These plants do not store twice what they burn: {plants}. Tap one to see its figures.")
            yield Passage("fuel", text, "fuel.storage power.fuel", {"plants": odd})
