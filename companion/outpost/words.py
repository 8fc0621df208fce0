"""Outpost's own wording."""

from companion.components.text import N_
from companion.outpost import moves as o
from companion.outpost.box import OutpostCard
from companion.words import nouns
from companion.words.language import t, tn
from companion.words.moves import other_move

OwnCorrection = o.SetCard | o.SetMarkers | o.SetTableau | o.SetWorkers | o.SetSites | o.SetPieces

WORDING = {
    "BUY_PLANT": N_("{player} pays {amount} and takes card {plant}"),
    "ADD_PLANT": N_("Sort card {plant} into the market"),
    "help/unsold": N_("If nobody buys in a whole auction phase, the lowest card leaves the game, and one is drawn."),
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
        "{spaces3} Every card is now on offer. The end at {end} cities is near, so match your capacity to your cities."
    ),
    "Plants": N_("Cards"),
    "Highest plant": N_("Highest card"),
    "Trace a plant": N_("Trace a card"),
    "Fuel": N_("Workers"),
}

FIGURE_NAMES = {
    "workers": N_("Workers needed"),
    "powers": N_("Cities powered"),
    "places": N_("Shelter places"),
    "hiring": N_("Saving per worker"),
    "output": N_("Extra output per plant"),
    "income": N_("Extra income"),
}


def card_words(figures: OutpostCard) -> str:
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
