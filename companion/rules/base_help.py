"""What Help says about the main rules of Power Grid. A rule module can replace any passage that has a key."""

from companion.components.text import N_
from companion.engine.passage import Passage

PASSAGES = (
    Passage(
        "setup",
        N_("The opening market is the {market} lowest plants in the game."),
        "setup.market",
        key="opening",
        special=False,
        rank=3,
        question=N_("How is the opening market chosen?"),
    ),
    Passage(
        "turns",
        N_("A round has five phases: order, auction, fuel, building and bureaucracy."),
        special=False,
        rank=1,
        question=N_("What happens in a round?"),
        also="phases of a turn, steps of a round, order of play, "
        "phases, phase order, sequence of play, round structure, how many phases, what comes after the "
        "auction, what comes next, bureaucracy",
        key="phases",
    ),
    Passage(
        "order",
        N_(
            "The player with the most cities is first. Among equals, the one with the highest plant goes ahead. "
            "Being first is a burden: you choose first in the auction, but buy and build last."
        ),
        special=False,
        rank=1,
        question=N_("Who is first in the order?"),
        also="who is first, both have the same cities, comes first, turn order decided, determine player "
        "order, who goes first, who is ahead, leader, same number of cities, equal cities, tied on "
        "cities, order tie, biggest plant, advantage of being last, behind, order counts built or powered "
        "cities, first when nobody has a city, good to be first, order by money, break a tie in the "
        "order, highest plant or sum of plants, catch up mechanism, who is last",
        key="first",
    ),
    Passage(
        "order",
        N_(
            "The order is set at the start of each round. Round 1 is auctioned in the drawn order, and reordered "
            "straight afterwards."
        ),
        key="order",
        special=False,
        rank=2,
        question=N_("When is the order set?"),
        also="when is player order decided, when is order determined, when does turn order change, reorder, "
        "order after the first auction, first round order, recalculate, order redetermined, adjust, order "
        "change in the middle of a round, order change after building, order change after buying a "
        "plant, reorder every round",
    ),
    Passage(
        "auction",
        N_(
            "The first player in order who has neither bought nor passed chooses a plant that is on offer, and "
            "bids at least its number."
        ),
        "auction.not-on-offer auction.minimum-bid",
        special=False,
        rank=1,
        question=N_("Who chooses a plant, and what is the lowest bid?"),
        also="lowest offer, least I can bid, starting price, "
        "minimum bid, opening bid, starting bid, start the auction, open the bidding, nominate, pick a "
        "plant, put up for auction, bid less than the number, open higher, plant cost",
        key="chooser",
    ),
    Passage(
        "scrap",
        N_(
            "A player keeps at most {plant_limit} plants. Whoever buys one more puts an older one in the box, "
            "never the new one."
        ),
        "plants.scrap-new plants.not-owned",
        special=False,
        rank=1,
        question=N_("How many plants may I own?"),
        also="plant limit, maximum plants, max, have, keep, hold plants, fourth plant, fifth plant, too many "
        "plants, scrap, replace, plant I just bought, new plant, which plant, scrap the plant I just "
        "bought, scrap the new plant, buy and scrap immediately, choose which plant to scrap, scrap my "
        "lowest plant, more than three plants, scrap the one I just won, own 4 plants, own 5 plants, 3 "
        "plants already, scrap the plant I won, must scrap the oldest, which plant to scrap, any of my "
        "plants, own plants",
    ),
    Passage(
        "scrap",
        N_(
            "Fuel from a scrapped plant may move to the remaining plants, the new one included. What does not fit"
            " goes to the supply."
        ),
        "fuel.surplus",
        special=False,
        rank=2,
        question=N_("What happens to the fuel of a scrapped plant?"),
        also="fuel on a discarded plant, replaced plant, old plant, lose fuel, keep the fuel, leftover coal, "
        "scrapping, transfer, fuel on the plant I replace, oil on my old plant, fuel does not fit any "
        "more, keep fuel without a plant for it",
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
        rank=1,
        question=N_("Which plants can be bought?"),
        also="draw a new plant, when is a plant drawn, which plants can be auctioned, "
        "how many plants can be bid on, how many plants start in the market, "
        "how many plants are face up, market size, plants in the market, visible, on offer, current "
        "market, actual market, future market, bottom row, top row, second row, bid on the future market,"
        " sorted, after a sale, new plant drawn, after a plant is bought, available",
    ),
    Passage(
        "market",
        N_("At the end of each round the highest plant goes under the deck, and one is drawn."),
        key="round-change",
        special=False,
        every_round=(1, 2),
        rank=3,
        question=N_("How does the plant market change at the end of a round?"),
        also="top plant, plant market during bureaucracy, highest plant, biggest plant, most expensive plant, "
        "under the deck, bottom of the deck, bury, update the market, market in bureaucracy, end of the "
        "round, remove the lowest plant every round, remove a plant each round",
    ),
    Passage(
        "outgrown",
        N_("In this game plants are never outgrown: a low plant stays in the market however large the networks are."),
        key="outgrown",
        question=N_("Do low plants leave the market as networks grow?"),
        also="plant number, cities and plant in the market, low plant leave, obsolete, outgrown, too small, "
        "outdated, plant number lower than cities, equal to number of cities, more cities than plant "
        "number, remove small plants, own plant obsolete, plant removed when somebody builds, lose my "
        "plant when I have cities, as many cities as the plant number, I have cities and the plant is in "
        "the market, drawn plant lower than the leader's cities, small plant rule",
    ),
    Passage(
        "fuel",
        N_("Fuel is bought in reverse order, cheapest token first. Each token costs the price of its slot."),
        special=False,
        rank=1,
        question=N_("Who buys fuel first, and at what price?"),
        also="order of buying fuel, fuel cost, fuel price, cheapest, last player buys, pay for each token, "
        "price of coal, fuel bought in turn order, fuel price go up, all my fuel at once, take turns "
        "buying fuel, mixed prices",
    ),
    Passage(
        "fuel",
        N_(
            "What is not on the market cannot be bought, not even from the supply. A fuel that is sold out "
            "comes back only with the refill."
        ),
        "fuel.sold-out",
        question=N_("What if a fuel is sold out?"),
        also="all gone, coal gone, no fuel left, fuel market empty, coal runs out, oil runs out, none left, no "
        "coal left, no oil left, buy from the supply, buy from the bank, bought up all the coal, bought "
        "all the oil, reserve of fuel, all the garbage bought, all the uranium bought, all the coal "
        "bought, all the oil bought, nothing left for me, gone before my turn",
        key="sold-out",
        rank=2,
        special=False,
    ),
    Passage(
        "fuel",
        N_(
            "A plant stores up to twice what it burns, of its own fuel; a hybrid stores any mix of its fuels. "
            "Fuel moves freely between your plants, so only the totals must fit."
        ),
        "fuel.storage",
        special=False,
        rank=2,
        question=N_("How much fuel may I store?"),
        also="fits on a plant, how much fuel fits, room, stockpile, hoard, hold, store, storage, capacity, "
        "extra fuel, next round, save fuel, keep unused fuel, leftover, carry over, double, limit, "
        "maximum fuel, how much coal, how much oil, buy in advance, buy up, buy 4 coal for a plant that "
        "needs 2, fuel for 2 rounds, buy more fuel than the plant needs, keep fuel between rounds, hybrid "
        "store, fuel in my hand, fuel stay on the plant, how many tokens on a plant, fuel sit on a plant",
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
        rank=1,
        question=N_("What does a house cost, and how many fit in a city?"),
        also="someone else's city, other player's city in step 1, house price, city cost, second house, third "
        "house, second space, slot, how many players in a city, share a city, same city, two of my own "
        "houses, twice in one city, occupied city, build where another player is, who builds first, "
        "building order, 2 houses in the same city, 2 houses in the same city in step 2, build again in "
        "my own city, both spaces, all 3 spaces, second house of my own, city full, how many houses in a "
        "city, 2 players in one city",
    ),
    Passage(
        "building",
        N_(
            "Your first house needs an empty city, as long as one is left. It pays no link. In Step 1 a house costs {house1}."
        ),
        "build.first",
        key="first-house",
        special=False,
        rank=2,
        question=N_("Where may my first house go?"),
        also="start in the same city as someone else, first city, starting city, start anywhere, start in a "
        "city, first house cost, connection for my first city, reserve a starting city, first house in "
        "step 2, first house in an occupied city, first house in step 3, pay for my first city, free "
        "starting city, choose starting cities",
    ),
    Passage(
        "building",
        N_("Nobody has to build, not even in round 1."),
        question=N_("Must I build?"),
        also="have to build, must build a city, build in the first round, skip building, build nothing, no "
        "city, wait, stay at zero cities, delay my first city",
        rank=5,
        special=False,
    ),
    Passage(
        "building",
        N_("The houses in the box set no limit."),
        question=N_("What if I run out of houses?"),
        also="number of houses, no houses left, house pieces, maximum cities, more than 22 cities, 22 houses",
        rank=8,
        mark="ruling",
        special=False,
    ),
    Passage(
        "building",
        N_("A house always takes the cheapest free space of its city. You cannot pick a dearer one."),
        question=N_("May I choose my space in a city?"),
        also="take the 15 space, take the 20 space, 10 space still free, skip a space, more expensive space, "
        "pay more to block, empty city in step 2, empty city in step 3",
        rank=2,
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
        rank=3,
        question=N_("What does a connection cost?"),
        also="cities next to each other, surrounded, hop over other players cities, connection cost, link "
        "cost, route, path, build through a full city, pass through, skip over, jump over, leapfrog, "
        "occupied, blocked in, boxed in, adjacent, not adjacent, neighbouring city, through regions not "
        "in play, outside, unused area, from a city just built, pay again, link already used, same "
        "connection twice, somebody else's connection, my cities have to be next to each other, pay for a "
        "link already paid for, build in every city along the way, cities in between, intermediate city, "
        "bypass, cut off, trapped, enclosed, blocked by other players, not directly connected, shared "
        "link twice, pay a link twice, add up the links, through another player's city, through an empty "
        "city, shortest route, distant city",
    ),
    Passage(
        "income",
        N_("You run any of your plants, each at most once and on exactly its fuel, which goes to the supply."),
        "power.fuel plants.not-owned advice.no-fuel",
        special=False,
        rank=1,
        question=N_("How do I run my plants?"),
        also="run the same plant twice, fire twice, more than once, double fuel, half the fuel, less fuel, "
        "partial, partly, not enough fuel, burnt fuel go, used fuel, spent fuel, after burning, consumed, "
        "back to the market, double the coal to power twice the cities, double output",
    ),
    Passage(
        "income",
        N_(
            "The designer has ruled that a plant burns only what lies on its own card. The printed rules go by "
            "totals, so the app allows that, and tells the referee."
        ),
        "power.own-card",
        special=False,
        rank=8,
        question=N_("Does it matter which card the fuel lies on?"),
        also="own card",
    ),
    Passage(
        "refill",
        N_(
            "The fuel market is refilled from the dearest empty slot down, as far as the supply goes. For Steps "
            "1, 2 and 3: {refills}."
        ),
        key="refill",
        special=False,
        rank=1,
        question=N_("How is the fuel market refilled?"),
        also="how much coal is refilled, how much oil is refilled, how much garbage is refilled, how much "
        "uranium is refilled, restock, resupply, replenish, refill table, how much fuel is added each "
        "round, how much coal comes back, new fuel, which spaces first, most expensive, uranium added, "
        "coal added, oil added, garbage added, fuel added in step 1, fuel added in step 2, fuel added in "
        "step 3, new fuel cheap end or expensive end, where new fuel goes, refill column, refill rate, "
        "refill chart, refill numbers, fuel price go down",
    ),
    Passage(
        "end",
        N_(
            "The game ends after the building phase in which somebody reaches {end} cities. No income is paid. "
            "Whoever can power the most cities with their plants and stored fuel wins."
        ),
        "game.over",
        special=False,
        rank=1,
        question=N_("When does the game end, and who wins?"),
        also="game end, cities to end the game, end trigger, win, winner, victory, last round, final round, "
        "payout in the last round, income in the final round, last income, finish the round, others still "
        "build, most cities win, does the player who ends the game win, final scoring, stored fuel at "
        "the end, plants count at the end, score at the end, paid before the tiebreak, bureaucracy in the "
        "last round, first to reach wins, first to 17, reach 17 cities, end the game and lose, trigger "
        "the end, victory condition, end condition, reach the end in the same round, power all my cities "
        "to win, fewer cities and still win, fuel needed to score, houses to end the game, cities for the "
        "end",
        key="end",
    ),
    Passage(
        "end",
        N_("A tie goes to the most money; after that the win is shared."),
        key="ties",
        rank=2,
        question=N_("Who wins a tie?"),
        also="tie, tiebreaker, tie-break, draw, tied at the end, both power the same number, equal, money "
        "count at the end, money matter, leftover money count, money worth points, tied on cities powered "
        "and money, power the same number of cities at the end",
    ),
    Passage("summary", N_("Order: most cities first, then the highest plant."), special=False, rank=2),
    Passage(
        "summary", N_("Auction, in order: buy at most one plant. Its number is its minimum bid."), special=False, rank=3
    ),
    Passage("summary", N_("Fuel, in reverse order: buy for your plants, up to two runs each."), special=False, rank=4),
    Passage("glossary", N_("Chooser: the player who picks the plant for an auction."), special=False),
    Passage("glossary", N_("Future market: plants that can be seen, but not yet bought."), special=False),
    Passage("glossary", N_("Hybrid: a plant that burns either of two fuels, or a mix."), special=False),
    Passage("glossary", N_("Run: using a plant once, on exactly the fuel that it shows."), special=False),
    Passage("glossary", N_("Supply: the fuel that is on no market and no plant."), special=False),
    Passage(
        "income",
        N_("You need not power all your cities, or any."),
        "power.most",
        key="power-freely",
        special=False,
        rank=4,
        question=N_("Must I power all my cities?"),
        also="must run all my plants, must power, optional, have to power, have to run my plants, leave a city "
        "dark, unpowered, on purpose, choose not to run, fewer cities, save fuel by not running, "
        "penalty, deliberately, keep my coal and not power a city",
    ),
    Passage(
        "building",
        N_("Each player has one network, and every later house connects to it."),
        "build.networks",
        key="networks",
        special=False,
        rank=4,
        question=N_("May I start a second network?"),
        also="separate network, somewhere else, disconnected, unconnected, cities have to be connected, start "
        "again elsewhere, new network, two networks",
    ),
    Passage(
        "setup",
        N_("No city in play is blocked."),
        "setup.blocked",
        key="blocked",
        special=False,
        question=N_("Which spaces are blocked before the game?"),
        also="closed at setup",
    ),
    Passage(
        "market",
        N_("No plant leaves merely because nobody bought."),
        key="unsold",
        special=False,
        rank=4,
        question=N_("What if nobody buys a plant?"),
        also="all players pass, players pass in the auction, all pass in the auction, "
        "everyone passes, everybody passed, all pass, no one buys, no plant sold, unsold, no sale, nobody wants",
    ),
)

STEP_PASSAGES = (
    Passage(
        "steps",
        N_("Step 2 starts after the building phase in which somebody reaches {step2} cities. {spaces2}"),
        key="step2",
        special=False,
        rank=2,
        question=N_("When does Step 2 begin?"),
        also="step 2 start, cities for step 2, immediately, right away, same phase, second house allowed, "
        "seventh city, step 2 threshold, step 2 cities powered or connected, 7 city and later players use "
        "the 15 space, same building phase, in the middle of building, how many cities for step 2, step "
        "2 powered, who triggers step 2, step 2 reached, what to do for step 2",
    ),
    Passage(
        "steps",
        N_("As Step 2 starts, the lowest plant leaves the market and one is drawn."),
        key="step2-change",
        special=False,
        at_step=2,
        rank=3,
        question=N_("What changes in the market for Step 2?"),
        also="plant removed at step 2, market when step 2, step 2 change",
    ),
    Passage(
        "steps",
        N_(
            "Drawn in an auction phase, the Step 3 card waits in the market as its highest card, and cannot be "
            "bought. The auction goes on as before."
        ),
        question=N_("Does the Step 3 card go into the market?"),
        also="step 3 card count as a plant, buy the step 3 card, bid on all six plants immediately, auction "
        "continues after the step 3 card",
        key="step3-waits",
        rank=4,
        special=False,
    ),
    Passage(
        "refill",
        N_("A Step holds for all players at once. The round in which Step 2 starts already has the refill of Step 2."),
        question=N_("Which refill applies when Step 2 starts?"),
        also="step 2 refill, which column, step 2 for everyone, only for the player who reached, switch to the "
        "step 2 refill",
        key="step2-refill",
        rank=3,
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
        at_step=3,
        rank=4,
        question=N_("When does Step 3 begin?"),
        also="step 3 start, step 3 card drawn, comes up, appears, revealed, during the auction, in "
        "bureaucracy, reshuffle, plants under the step 3 card, shuffle for step 3",
    ),
    Passage(
        "steps",
        N_(
            "A Step 3 card that comes up during building gives no third houses in that phase. If it comes up "
            "in bureaucracy, that round keeps the refill of the Step before."
        ),
        question=N_("What still holds in the phase in which the Step 3 card comes up?"),
        also="step 3 card during building, third house right away, step 3 card in bureaucracy, which refill "
        "column, step 3 refill",
        key="step3-timing",
        rank=4,
        special=False,
    ),
    Passage(
        "steps",
        N_(
            "In Step 3 the market has {step3_market} plants, all on offer, and the lowest is replaced each "
            "round. {spaces3}"
        ),
        key="step3",
        special=False,
        rank=5,
        question=N_("What is different in Step 3?"),
        also="market size in step 3, "
        "step 3 change, third house, market in step 3, how many plants in step 3, future market in step "
        "3, all available",
    ),
    Passage(
        "summary",
        N_("Step 2 comes at {step2} cities, and Step 3 with its card. Each opens more spaces for houses."),
        key="summary-steps",
        special=False,
        rank=7,
    ),
    Passage(
        "mistakes",
        N_("A phase is not a Step. Phases repeat every round; Steps are the three eras of the whole game."),
        special=False,
        also="difference between phase and step",
    ),
    Passage(
        "steps",
        N_("If Step 3 comes in Step 1, Step 2's market change is made first."),
        key="step2-first",
        special=False,
        mark="ruling",
        rank=6,
        question=N_("What if the Step 3 card comes before Step 2?"),
        also="before step 2 has started, still in step 1, during step 1, skip step 2, early",
    ),
    Passage(
        "market",
        N_("In Step 3 the lowest plant leaves at the end of each round, and one is drawn."),
        special=False,
        every_round=(3,),
        rank=5,
        question=N_("What leaves the market each round in Step 3?"),
        also="end of round in step 3, under the deck in step 3",
    ),
)

WITHOUT_STEPS = (
    Passage(
        "building",
        N_("Building goes in reverse order. {spaces1}"),
        "build.full build.twice",
        key="spaces",
        special=False,
    ),
    Passage(
        "refill",
        N_("The fuel market is refilled from the dearest empty slot down, as far as the supply goes: {refills}."),
        key="refill",
        special=False,
    ),
)
"""These replace the passages that speak of later Steps, in a game that has none."""
