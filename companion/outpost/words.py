"""Outpost's own wording, and what Help says about it."""

from collections.abc import Iterator

from companion.components.text import N_
from companion.engine.passage import Passage
from companion.outpost import moves as o
from companion.outpost.box import BUILDINGS, HOUSES, SITE_PRICE, Box, Card
from companion.rules.shared_help import SHARED_HELP
from companion.words import nouns
from companion.words.language import t, tn
from companion.words.moves import other_move

OwnCorrection = o.SetCard | o.SetMarkers | o.SetTableau | o.SetWorkers | o.SetSites | o.SetPieces

WORDING = {
    "BUY_PLANT": N_("{player} pays {amount} and takes card {plant}"),
    "ADD_PLANT": N_("Sort card {plant} into the market"),
    "UNSOLD": N_("Nobody bought: card {plant} goes in the box"),
    "LOWEST_LEAVES": N_("The lowest card, {plant}, goes in the box"),
    "UNDER_DECK": N_("Put card {plant} under the deck"),
    "STEP2": N_("Step 2 begins: a second house per city"),
    "STEP3": N_("Step 3 begins: a third house per city, and every card on offer"),
    "LEFT": N_("House rule: {player}'s buildings stay and block; the cards and workers go back"),
    "OFFER_PLANT": N_("Sort card {plant} into the market"),
    "bureaucracy": N_("Administration"),
    "bid": N_("{player} bids {low} or more for card {plant}, or passes"),
    "describe": N_("Describe card {plant}, which is new to the app"),
    "marker": N_("Enter what a discount marker is worth"),
    "erect": N_("{player} builds"),
    "arrange": N_("{player} arranges the tableau and hires workers"),
    "collect": N_("Collect income: {player}"),
    "auction.not-on-offer": N_("Card {plant} is not on offer. These are: {offer}."),
    "auction.minimum-bid": N_("The minimum bid for card {plant} is {minimum}, not {price}."),
    "plants.not-owned": N_("{player} does not own card {plant}. Owned: {plants}."),
    "table.impossible/card": N_("The box has no card {card} that could lie there."),
    "coach/choose": N_(
        "Pick a card on offer; its number is the lowest bid. Everyone has the same {money} Elektro for cards, running them and cities, so keep some back."
    ),
    "coach/bid": N_(
        "Raise or drop out; the last bidder pays. Dropping out costs nothing, and you can still buy another card."
    ),
    "coach/draw": N_(
        "A card leaves a gap, so the top card of the deck fills it. The market stays sorted, which keeps strong cards waiting until later."
    ),
    "coach/ORDER": N_(
        "The player with the most cities, then the highest card, is first. That is a handicap: the first player buys and builds last."
    ),
    "coach/UNDER_DECK": N_(
        "The highest card goes under the deck each round. Those cards come back in Step 3, when players need them."
    ),
    "coach/STEP3": N_(
        "Each city now takes a third house, at {house3}, and every card is on offer. The end at {end} cities is near, so match your capacity to your cities."
    ),
    "Plants": N_("Cards"),
    "Highest plant": N_("Highest card"),
    "Trace a plant": N_("Trace a card"),
    "Fuel": N_("Workers"),
}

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
    Passage("turns", N_("A round has four phases: order, auction, building and administration."), special=False),
    Passage(
        "order",
        N_(
            "The player with the most cities is first. Among equals, the one with the highest card goes ahead. "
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
            "The first player in order who has neither bought nor passed chooses a card that is on offer, and "
            "bids at least its number."
        ),
        "auction.not-on-offer auction.minimum-bid",
        special=False,
    ),
    Passage(
        "market",
        N_(
            "The market holds eight cards in rising order. The four lowest are on offer, and the others are the "
            "future market. A card is drawn after each sale."
        ),
        "deck.card auction.not-on-offer",
        key="market",
        special=False,
    ),
    Passage(
        "market",
        N_("At the end of each round the highest card goes under the deck, and one is drawn."),
        key="round-change",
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
            "Each later house also pays the cheapest path from any of your cities, those just built included. A "
            "path may cross any city in play, full or not, and none outside. A link is paid every time it is "
            "used."
        ),
        "build.outside build.order route.none",
        key="paths",
        special=False,
    ),
    Passage(
        "building",
        N_(
            "Each city has one site, for a plant building or a shelter building as printed, at {site}. Your first"
            " building goes anywhere; later ones connect from your buildings of any kind."
        ),
        "outpost.site",
        special=False,
        facts=_PIECES,
    ),
    Passage(
        "building",
        N_("You have {houses} houses to build, {buildings} plant buildings and {buildings} shelter buildings."),
        "outpost.pieces build.limit",
        special=False,
        facts=_PIECES,
    ),
    Passage(
        "building",
        N_("With a map, the app works out every link. Without one, you give the link cost of each piece as you build."),
        "outpost.map",
        special=False,
    ),
    Passage(
        "tableau",
        N_(
            "Each plant or shelter building opens one slot of its kind. Only cards on the tableau work, and on "
            "your own turn you swap them freely."
        ),
        "outpost.slots plants.not-owned",
        special=False,
    ),
    Passage(
        "labour",
        N_(
            "At the end of your turn you hire the workers that your plants need and your shelters do not supply. "
            "The emptier the labour market, the dearer they are."
        ),
        "outpost.labour",
        special=False,
    ),
    Passage(
        "labour",
        N_(
            "Then your free shelter places are filled from the labour market; those workers serve from the next "
            "round on. After income, workers with no place go back."
        ),
        special=False,
    ),
    Passage(
        "technology",
        N_(
            "Technologies work without a slot. The app applies cheaper hiring, more output and more income. For "
            "any other effect it shows the text, and the owner adjusts the sum."
        ),
        "outpost.adjust",
        special=False,
    ),
    Passage(
        "markers",
        N_(
            "In each administration the four lowest cards get a discount marker, which lowers the minimum bid by "
            "what your box says."
        ),
        "auction.minimum-bid",
        special=False,
    ),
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
        N_(
            "When the Step 3 card is drawn, the deck is shuffled, and the card leaves with the lowest plant: at "
            "the end of an auction phase, otherwise at once. Step 3 starts with the next phase."
        ),
        key="step3-card",
        special=False,
    ),
    Passage(
        "steps",
        N_(
            "In Step 3 each city takes a third house. The market has six cards, all on offer, and the lowest is "
            "replaced each round."
        ),
        key="step3",
        special=False,
    ),
    Passage(
        "end",
        N_(
            "The game ends with the round in which somebody reaches {end} houses. Whoever powers the most houses "
            "in that round wins."
        ),
        "game.over",
        special=False,
    ),
    Passage("end", N_("A tie goes to the most money; after that the win is shared."), special=False),
    Passage("summary", N_("Order: most cities first, then the highest card."), special=False),
    Passage("summary", N_("Auction, in order: buy at most one card. Its number is its minimum bid."), special=False),
    Passage("summary", N_("Then arrange your tableau, and hire the workers that its plants need."), special=False),
    Passage(
        "summary",
        N_("Step 2 comes at {step2} cities, and Step 3 with its card. Each opens one more space in every city."),
        special=False,
    ),
    Passage(
        "mistakes",
        N_("A phase is not a Step. Phases repeat every round; Steps are the three eras of the whole game."),
        special=False,
    ),
    Passage("glossary", N_("Chooser: the player who picks the card for an auction."), special=False),
    Passage("glossary", N_("Future market: cards that can be seen, but not yet bought."), special=False),
    Passage(
        "market",
        N_("If nobody buys in a whole auction phase, the lowest card leaves the game, and one is drawn."),
        special=False,
        key="unsold",
    ),
)


def outpost_help(box: Box) -> Iterator[Passage]:
    yield from SHARED_HELP
    yield from _PASSAGES
    if box.step2_removes_lowest:
        yield Passage(
            "steps", N_("As Step 2 starts, the lowest card leaves the market and one is drawn."), special=False
        )


FIGURE_NAMES = {
    "workers": N_("Workers needed"),
    "powers": N_("Cities powered"),
    "places": N_("Shelter places"),
    "hiring": N_("Saving per worker"),
    "output": N_("Extra output per plant"),
    "income": N_("Extra income"),
}


def card_words(figures: Card) -> str:
    if figures.kind == "plant":
        return f"{tn('{n} worker', '{n} workers', figures.workers)} → {nouns.cities(figures.powers)}"
    effects = [f"{t(FIGURE_NAMES[key])} {value}" for key in FIGURE_NAMES if (value := getattr(figures, key))]
    return nouns.listed([*effects, nouns.card_text(figures.text)] if figures.text else effects)


@other_move.register
def _in_words(move: o.Describe | o.ValueMarker | o.Erect | o.Arrange | o.Collect | OwnCorrection) -> str:
    match move:
        case o.Describe() | o.SetCard():
            return f"{move.number}: {card_words(move.card)}"
        case o.ValueMarker():
            return f"{t('One marker takes off')} {move.marker.worth}"
        case o.SetMarkers():
            return f"{move.number}: {t('Discount markers')} {move.count}"
        case o.Erect():
            pieces = nouns.listed(nouns.piece(each.city, each.kind) for each in move.pieces)
            return t("{player} builds in {cities}", player=move.player, cities=pieces)
        case o.Arrange() | o.SetTableau():
            return f"{move.player} {t('Tableau')} {nouns.listed(move.cards)}"
        case o.Collect():
            return f"{move.player} {t('Income')}"
        case o.SetWorkers():
            return f"{move.player} {t('Workers')} {move.housed} + {move.hired}"
        case o.SetSites():
            return f"{move.player} {nouns.listed(move.cities)}"
    counts = {"house": move.houses, "plant": move.plants, "shelter": move.shelters}
    return f"{move.player} {nouns.listed(f'{nouns.noun(kind)} {count}' for kind, count in counts.items())}"
