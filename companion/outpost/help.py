"""What Help says about Outpost, and its steps of setup."""

from collections.abc import Iterator

from msgspec.structs import replace

from companion.components.text import N_
from companion.engine.passage import Passage, setup_step
from companion.engine.ruleset import Ruleset
from companion.outpost.box import BUILDINGS, HOUSES, KNOWN_END, KNOWN_STEP2, SITE_PRICE, Box
from companion.outpost.words import WORDING
from companion.rules.base_help import PASSAGES, STEP_PASSAGES
from companion.rules.shared_help import SHARED_HELP
from companion.words.setup_steps import thresholds_step

_POWER_GRID = {passage.key: passage for passage in (*PASSAGES, *STEP_PASSAGES)}


def _like(key: str, text: str = "", question: str = "") -> Passage:
    """Returns Power Grid's passage with that key, reworded where it speaks of plants."""
    usual = _POWER_GRID[key]
    return replace(usual, text=text or usual.text, question=question or usual.question, special=False)


_PIECES = {"site": SITE_PRICE, "houses": HOUSES, "buildings": BUILDINGS}
_PASSAGES = (
    Passage(
        "different", N_("Workers take the place of fuel. Figures that the rules do not give come from your own box.")
    ),
    Passage(
        "different",
        N_(
            "Until you enter others, these are assumed from Power Grid: later houses, income, most thresholds, "
            "the market's changes and ties."
        ),
    ),
    _like("phases", N_("A round has four phases: order, auction, building and administration.")),
    _like(
        "first",
        N_(
            "The player with the most cities is first. Among equals, the one with the highest card goes "
            "ahead. Being first is a burden: you choose first in the auction, but buy and build last."
        ),
    ),
    _like("order"),
    _like(
        "chooser",
        N_(
            "The first player in order who has neither bought nor passed chooses a card that is on offer, and "
            "bids at least its number."
        ),
        N_("Who chooses a card, and what is the lowest bid?"),
    ),
    _like(
        "market",
        N_(
            "The market holds eight cards in rising order. The four lowest are on offer, and the others are "
            "the future market. A card is drawn after each sale."
        ),
        N_("Which cards can be bought?"),
    ),
    _like(
        "round-change",
        N_("At the end of each round the highest card goes under the deck, and one is drawn."),
        N_("How does the market change at the end of a round?"),
    ),
    _like("spaces"),
    _like("paths"),
    Passage(
        "building",
        N_(
            "Each city has one site, for a plant building or a shelter building as printed, at {site}. Your first"
            " building goes anywhere; later ones connect from your buildings of any kind."
        ),
        "outpost.site",
        special=False,
        facts=_PIECES,
        question=N_("Where do plant and shelter buildings go?"),
        also="site, building cost, first building, shelter cost",
    ),
    Passage(
        "building",
        N_("You have {houses} houses to build, {buildings} plant buildings and {buildings} shelter buildings."),
        "outpost.pieces build.limit",
        special=False,
        facts=_PIECES,
        question=N_("How many pieces do I have?"),
        also="run out of houses, how many shelters, how many buildings, limit",
    ),
    Passage(
        "building",
        N_("With a map, the app works out every link. Without one, you give the link cost of each piece as you build."),
        "outpost.map",
        special=False,
        question=N_("Do I have to enter the map?"),
    ),
    Passage(
        "tableau",
        N_(
            "Each plant or shelter building opens one slot of its kind. Only cards on the tableau work, and on "
            "your own turn you swap them freely."
        ),
        "outpost.slots plants.not-owned",
        special=False,
        question=N_("Which of my cards work?"),
        also="tableau, slot, swap cards, how many cards may I own, card limit, inactive, plant card without a "
        "plant building, shelter card without a building",
    ),
    Passage(
        "labour",
        N_(
            "At the end of your turn you hire the workers that your plants need and your shelters do not supply. "
            "The emptier the labour market, the dearer they are."
        ),
        "outpost.labour",
        special=False,
        question=N_("How do I get workers?"),
        also="hire, wage, worker cost, pay workers, fuel, run a plant, labour market",
    ),
    Passage(
        "labour",
        N_(
            "Then your free shelter places are filled from the labour market; those workers serve from the next "
            "round on. After income, workers with no place go back."
        ),
        special=False,
        question=N_("What do shelters do?"),
        also="keep workers, workers go back, after income, house workers",
    ),
    Passage(
        "technology",
        N_(
            "Technologies work without a slot. The app applies cheaper hiring, more output and more income. For "
            "any other effect it shows the text, and the owner adjusts the sum."
        ),
        "outpost.adjust",
        special=False,
        question=N_("How do technologies work?"),
        also="technology need a slot, effect",
    ),
    Passage(
        "markers",
        N_(
            "In each administration the four lowest cards get a discount marker, which lowers the minimum bid by "
            "what your box says."
        ),
        "auction.minimum-bid",
        special=False,
        question=N_("What do discount markers do?"),
        also="cheaper card",
    ),
    _like("step2"),
    _like("step3-card"),
    _like(
        "step3",
        N_("In Step 3 the market has six cards, all on offer, and the lowest is replaced each round. {spaces3}"),
    ),
    _like(
        "end",
        N_(
            "The game ends with the round in which somebody reaches {end} houses. Whoever powers the most "
            "houses in that round wins."
        ),
    ),
    _like("ties"),
    Passage("summary", N_("Order: most cities first, then the highest card."), special=False, rank=2),
    Passage(
        "summary", N_("Auction, in order: buy at most one card. Its number is its minimum bid."), special=False, rank=3
    ),
    Passage(
        "summary", N_("Then arrange your tableau, and hire the workers that its plants need."), special=False, rank=5
    ),
    _like("summary-steps"),
    Passage(
        "mistakes",
        N_("A phase is not a Step. Phases repeat every round; Steps are the three eras of the whole game."),
        special=False,
    ),
    Passage("glossary", N_("Chooser: the player who picks the card for an auction."), special=False),
    Passage("glossary", N_("Future market: cards that can be seen, but not yet bought."), special=False),
    _like(
        "unsold",
        WORDING["help/unsold"],
        N_("What if nobody buys a card?"),
    ),
)


def _steps(box: Box) -> Iterator[Passage]:
    yield setup_step(
        N_("Which cities are in play?"),
        N_("Play only in the cities that your board gives for {players} players."),
        key="regions",
    )
    text = N_(
        "Each takes a tableau. Two houses are markers; {houses} houses and {buildings} buildings of each kind remain."
    )
    yield setup_step(N_("Which pieces does each player take?"), text, _PIECES)
    text = N_("Lay a random cost tile on each link in play.")
    yield setup_step(N_("What do the links cost?"), text, also="connection tiles, connection cost at setup")
    text = N_("Fill the labour market with {count} workers.")
    labour = setup_step(N_("How many workers are there?"), text, {"count": len(box.labour)})
    yield replace(labour, mark="invented" if box.invented else "")
    text = N_("Shuffle the cards, with the Step 3 card at the bottom. The app will ask for the first eight.")
    yield setup_step(N_("How is the deck built?"), text, also="step 3 card go, opening market")


def _marked(passage: Passage, rules: Ruleset, box: Box) -> Passage:
    """Says so if the passage quotes a figure that is neither in the rules nor from the table's own box."""
    count, own = len(rules.setup.players), rules.setup.house_rules
    entered = {"{income}": bool(box.income)}
    if not own.step2 and KNOWN_STEP2.get(count) != rules.terms.step2_cities:
        entered["{step2}"] = count in box.step2
    if not own.end and KNOWN_END.get(count) != rules.terms.end_cities:
        entered["{end}"] = count in box.end
    quoted = [is_entered for figure, is_entered in entered.items() if figure in passage.text]
    if not all(quoted):
        return replace(passage, mark="assumed")
    return replace(passage, mark="invented") if quoted and box.invented else passage


def outpost_help(rules: Ruleset, box: Box) -> Iterator[Passage]:
    for passage in (*SHARED_HELP, *_steps(box), *_PASSAGES, thresholds_step(rules)):
        yield _marked(passage, rules, box)
    if box.step2_removes_lowest:
        yield _like("step2-change", N_("As Step 2 starts, the lowest card leaves the market and one is drawn."))
