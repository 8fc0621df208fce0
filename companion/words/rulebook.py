"""Every rule in the project's own words, with the refusals that it explains and the games that it holds for."""

from collections.abc import Callable
from typing import NamedTuple

from companion.engine.ruleset import Ruleset
from companion.outpost.colony import OutpostSetup
from companion.words.language import later

Holds = Callable[[Ruleset], object]


def always(rules: Ruleset) -> bool:
    return True


def outpost(rules: Ruleset) -> bool:
    return isinstance(rules.setup, OutpostSetup)


def grid(rules: Ruleset) -> bool:
    return not outpost(rules)


def planned(rules: Ruleset) -> bool:
    return rules.figures.terms.plan is not None


def shuffled(rules: Ruleset) -> bool:
    return not planned(rules)


def steps(rules: Ruleset) -> bool:
    return rules.variant.has_steps


def first_game(rules: Ruleset) -> bool:
    return not steps(rules)


def trust(rules: Ruleset) -> bool:
    return rules.setup.variant == "trust"


def national(rules: Ruleset) -> bool:
    return any(city.national for city in rules.figures.board.cities.values())


def two_markets(rules: Ruleset) -> bool:
    return len(rules.figures.board.fuel) > 1


def term(name: str, is_set: bool = True) -> Holds:
    return lambda rules: bool(getattr(rules.figures.terms, name)) == is_set


def both(*conditions: Holds) -> Holds:
    return lambda rules: all(holds(rules) for holds in conditions)


class Rule(NamedTuple):
    """A `special` rule is one that differs from the classic game on Germany."""

    topic: str
    text: str
    ids: str = ""
    holds: Holds = always
    special: bool = False


RULES = (
    Rule("setup", later("Two to six people play, each under a name and a colour of their own. Everyone starts with {money} Elektro, and lots decide the first order."), "setup.players"),
    Rule("setup", later("{players} players use {regions} regions, which must form one connected area. The rest of the board is out of play."), "setup.regions", grid),
    Rule("setup", later("The opening market is the lowest plants, so it needs no entering."), "setup.market", both(grid, lambda r: planned(r) or not r.figures.terms.plugs_up_to)),
    Rule("setup", later("The opening market is eight plants drawn from those numbered up to {plugs}, which have a plug on the back. One more plug lies on top of the deck."), "setup.market", both(shuffled, term("plugs_up_to")), True),
    Rule("setup", later("The app invents no figure. What it does not know of your board or box, you enter once, and it is remembered."), "setup.links setup.box outpost.card"),
    Rule("setup", later("House rules replace printed numbers for one game, and are shown as such. Each variant needs the board and edition that it was made for."), "setup.house-rules setup.variant"),
    Rule("turns", later("A round has five phases: order, auction, fuel, building and bureaucracy."), "", grid),
    Rule("turns", later("A round has four phases: order, auction, building and administration."), "", outpost),
    Rule("turns", later("Only the player whose turn it is may move, and only with the kind of move that is due. A card that is due is drawn before anything else."), "turn.player turn.action"),
    Rule("turns", later("There is no credit, and no gift or trade. The designer means money to be secret, though many groups play it open."), "money.short"),
    Rule("order", later("The player with the most cities is first. Among equals, the one with the highest card goes ahead. Being first is a burden: you choose first in the auction, but buy and build last.")),
    Rule("order", later("The order is set at the start of each round. Round 1 is auctioned in the drawn order, and reordered straight afterwards."), "", term("order_after_auction", False)),
    Rule("order", later("On this board the auction comes first in every round, and the order is set after it."), "", term("order_after_auction"), True),
    Rule("auction", later("The first player in order who has neither bought nor passed chooses a card that is on offer, and bids at least its number."), "auction.not-on-offer auction.minimum-bid"),
    Rule("auction", later("Bidding goes clockwise. Each player raises or drops out of this auction. The last bidder pays, and buys nothing more this round; a chooser who was outbid chooses again."), "auction.raise"),
    Rule("auction", later("A chooser who passes is out for the whole phase. In round 1 everybody must buy."), "auction.must-buy"),
    Rule("auction", later("The only player left in the phase has nobody to bid against, and pays exactly the minimum."), "auction.last-price"),
    Rule("scrap", later("A player keeps at most {plant_limit} plants. Whoever buys one more puts an older one in the box, never the new one."), "plants.scrap-new plants.not-owned", grid),
    Rule("scrap", later("Fuel from a scrapped plant may move to the remaining plants, the new one included. What does not fit goes to the supply."), "fuel.surplus", grid),
    Rule("market", later("The market holds eight cards in rising order. The four lowest are on offer, and the others are the future market. A card is drawn after each sale."), "deck.card auction.not-on-offer", shuffled),
    Rule("market", later("At the end of each round the highest card goes under the deck, and one is drawn."), "", shuffled),
    Rule("market", later("If nobody buys in a whole auction phase, the lowest card leaves the game, and one is drawn."), "", lambda r: r.figures.terms.unsold_leave == 1),
    Rule("market", later("If nobody buys in a whole auction phase, the {unsold} lowest plants leave together, and as many are drawn."), "", lambda r: r.figures.terms.unsold_leave > 1, True),
    Rule("market", later("The deck is planned: plants up to {sorted_up_to} come in rising order, then those up to {with_step3} shuffled with the Step 3 card, then the rest shuffled. Every plant in the market is on offer."), "deck.card auction.not-on-offer", planned, True),
    Rule("market", later("Before Step 3 nothing is drawn after a sale. Bureaucracy opens by drawing at least {least_drawn}, and on until the market has {market_size}; any more leave from the bottom."), "", planned, True),
    Rule("outgrown", later("Whenever the lowest plant in the market has a number no higher than somebody's count of cities, it leaves and a card is drawn. Owned plants are safe."), "", term("outgrown")),
    Rule("outgrown", later("In this game plants are never outgrown: a low plant stays in the market however large the networks are."), "", both(grid, term("outgrown", False)), True),
    Rule("discount", later("As each auction phase opens, the lowest plant gets the discount token: its minimum bid is 1. If it is still unsold when the phase ends, it leaves and a card is drawn."), "auction.minimum-bid", term("discount"), True),
    Rule("discount", later("While the token lies, a drawn plant lower than the discounted one leaves at once with the token, and another is drawn."), "", term("discount"), True),
    Rule("fuel", later("Fuel is bought in reverse order, cheapest token first. What is not on the market cannot be bought."), "fuel.sold-out", grid),
    Rule("fuel", later("A plant stores up to twice what it burns, of its own fuel; a hybrid stores any mix of coal and oil. Fuel moves freely between your plants, so only the totals must fit."), "fuel.storage", grid),
    Rule("fuel", later("There are two fuel markets, and the North has no uranium. Each round you buy everything from one of them, wherever your cities are. The North is refilled first."), "fuel.market", two_markets, True),
    Rule("fuel", later("Everyone buys from the one fuel market."), "fuel.market", lambda r: len(r.figures.board.fuel) == 1),
    Rule("fuel", later("When the market has no coal, coal from the supply can be bought at {supply_coal}."), "fuel.sold-out", term("supply_coal_price"), True),
    Rule("building", later("Building goes in reverse order. A house costs {house1}, {house2} or {house3} as the first, second or third in its city. A city takes as many houses as the Step's number, and one per player."), "build.full build.twice"),
    Rule("building", later("Your first house needs an empty city, and pays no link. Nobody has to build. Ruling: the houses in the box set no limit."), "build.first", grid),
    Rule("building", later("Each later house also pays the cheapest path from any of your cities, those just built included. A path may cross any city in play, full or not, and none outside. A link is paid every time it is used."), "build.outside build.order route.none"),
    Rule("building", later("National cities are closed in Step 1, though paths may cross them. Ruling: their {house2} opens in Step 2, and their {house3} in Step 3."), "build.closed", national, True),
    Rule("building", later("Each city has one site, for a plant building or a shelter building as printed, at {site}. Your first building goes anywhere; later ones connect from your buildings of any kind."), "outpost.site", outpost),
    Rule("building", later("You have {houses} houses to build, {buildings} plant buildings and {buildings} shelter buildings."), "outpost.pieces build.limit", outpost),
    Rule("building", later("With a map, the app works out every link. Without one, you give the link cost of each piece as you build."), "outpost.map", outpost),
    Rule("tableau", later("Each plant or shelter building opens one slot of its kind. Only cards on the tableau work, and on your own turn you swap them freely."), "outpost.slots plants.not-owned", outpost),
    Rule("labour", later("At the end of your turn you hire the workers that your plants need and your shelters do not supply. The emptier the labour market, the dearer they are."), "outpost.labour", outpost),
    Rule("labour", later("Then your free shelter places are filled from the labour market; those workers serve from the next round on. After income, workers with no place go back."), "", outpost),
    Rule("technology", later("Technologies work without a slot. The app applies cheaper hiring, more output and more income. For any other effect it shows the text, and the owner adjusts the sum."), "outpost.adjust", outpost),
    Rule("markers", later("In each administration the four lowest cards get a discount marker, which lowers the minimum bid by what your box says."), "auction.minimum-bid", outpost),
    Rule("income", later("You run any of your plants, each at most once and on exactly its fuel, which goes to the supply."), "power.fuel plants.not-owned advice.no-fuel", grid),
    Rule("income", later("Income follows the lower of your output and your cities. For 0, 1, 2 … cities it is: {income}.")),
    Rule("income", later("The designer has ruled that a plant burns only what lies on its own card. The printed rules go by totals, so the app allows that, and tells the referee."), "power.own-card", grid),
    Rule("refill", later("The fuel market is refilled from the dearest empty slot down, as far as the supply goes. For Steps 1, 2 and 3: {refills}."), "", grid),
    Rule("refill", later("Once a player has bought plant {last_uranium}, uranium is never refilled."), "", term("last_uranium_plant"), True),
    Rule("steps", later("Step 2 starts after the building phase in which somebody reaches {step2} cities. Each city then takes a second house."), "", steps),
    Rule("steps", later("As Step 2 starts, the lowest card leaves the market and one is drawn."), "", lambda r: steps(r) and (not isinstance(r.setup, OutpostSetup) or r.setup.box.step2_removes_lowest)),
    Rule("steps", later("In this edition Step 2 starts in bureaucracy. If its draw is the Step 3 card, Step 3 starts with the next round; ruling: the market changes no further in this one."), "", both(steps, term("step2_in_bureaucracy")), True),
    Rule("steps", later("When the Step 3 card is drawn, the deck is shuffled, and the card leaves with the lowest plant: at the end of an auction phase, otherwise at once. Step 3 starts with the next phase."), "", both(steps, shuffled)),
    Rule("steps", later("In Step 3 each city takes a third house. The market has six cards, all on offer, and the lowest is replaced each round. Ruling: if Step 3 comes in Step 1, Step 2's market change is made first."), "", both(steps, shuffled)),
    Rule("steps", later("The Step 3 card leaves with the lowest plant, and the market is made up to four. Ruling: Step 3 starts with the next round. Then each city takes a third house, each sale is followed by a draw, and the lowest plant is replaced each round."), "", both(steps, planned), True),
    Rule("first-game", later("The first game stays in Step 1, and nobody may have more than {end} cities. Ruling: the Step 3 card is set aside, and the game also ends when no city has an open space."), "build.limit", first_game, True),
    Rule("trust", later("The Trust has no money and cannot win. Before round 1 the players place six of its houses in empty cities, each one link from an earlier one. Later it follows you into every empty city, while its {trust_houses} houses last."), "trust.adjacent", trust, True),
    Rule("trust", later("It is always second in order. Once a round it takes the highest plant on offer, if that improves its three, and one run's fuel for free. The app tells you what to move."), "", trust, True),
    Rule("end", later("The game ends after the building phase in which somebody reaches {end} cities. No income is paid. Whoever can power the most cities with their plants and stored fuel wins."), "game.over advice.losing", grid),
    Rule("end", later("The game ends with the round in which somebody reaches {end} houses. Whoever powers the most houses in that round wins."), "game.over", outpost),
    Rule("end", later("A tie goes to the most money, then the most cities; after that the win is shared."), "", lambda r: r.cities_break_ties),
    Rule("end", later("A tie goes to the most money; after that the win is shared."), "", lambda r: not r.cities_break_ties, True),
    Rule("corrections", later("The table outranks the app. A correction sets things as they are, and is refused only if the box could not hold it. It shows in the timeline, travels in the record and can be undone."), "table.impossible"),
    Rule("corrections", later("In a game that was started in mid-play, what nobody has entered stays unknown. Enter it under Referee when a move needs it."), "table.unknown"),
    Rule("rulings", later("Where the printed rules leave a case open, the app applies a ruling, and says so at that moment.")),
    Rule("records", later("A record is UTF-8 text: headers such as “board: germany” first, then one entry a line, such as “Ada builds Essen”. Case, spacing and accents do not matter."), "record.file record.format record.figures record.header record.entry record.number record.name"),
    Rule("records", later("Every move is saved before it is shown, and all screens share that save. A file that cannot be read is never replaced."), "save.damaged save.newer save.missing save.failed save.stale save.view-only"),
)  # fmt: skip
