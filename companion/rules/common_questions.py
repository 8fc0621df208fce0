"""What Help says beside the main rules: the cases that players ask about, and examples on this board."""

from collections.abc import Iterator

from companion.components.text import N_
from companion.engine.passage import Passage
from companion.engine.ruleset import Ruleset

CASES = (
    Passage(
        "turns",
        N_(
            "In bureaucracy everyone powers cities and is paid. Then the fuel is refilled, and the plant market is renewed."
        ),
        question=N_("What happens in bureaucracy?"),
        also="order of bureaucracy, phase 5, refill before or after powering, refill before income, upkeep, clean up",
        rank=2,
        special=False,
    ),
    Passage(
        "market",
        N_("When the plant market is empty, the auction phase is over, even for those who have not bought."),
        question=N_("What if the plant market is empty?"),
        also="no plants left to buy, not enough plants for everyone, market empty and I have not bought",
        rank=8,
        special=False,
    ),
    Passage(
        "income",
        N_("You may run a plant whose output you do not need. It burns its full fuel, and earns nothing more."),
        question=N_("May I burn fuel that I do not need?"),
        also="burn fuel without powering, burn spare fuel, run a plant I don't need, run more plants than needed, "
        "burn fuel to make room, overproduce, run a plant with no cities",
        rank=8,
        special=False,
    ),
    Passage(
        "auction",
        N_("You may buy any plant on offer, even one that is lower than those you own, or whose fuel is sold out."),
        question=N_("Does it matter which plants I already own?"),
        also="buy a plant lower than mine, lower number than my own plants, worse plant, downgrade, same type "
        "of plant twice, all coal plants, buy a plant that I cannot fuel, plants of different types, "
        "plants of the same type",
        rank=8,
        special=False,
    ),
    Passage(
        "market",
        N_("The deck is secret, and so are any plants that went in the box unseen."),
        question=N_("May we look at the deck?"),
        also="see the next card, see the top card, see the removed plants, see the deck, deck face down, count "
        "the deck, removed plants revealed, removed plants known",
        rank=8,
        special=False,
    ),
    Passage(
        "building",
        N_("A region belongs to nobody. Everyone may build in any of them that is in play, and in no other."),
        question=N_("In which regions may I build?"),
        also="own region, home region, stay in my region, start in the same region, build in another region, "
        "cross a region border, region not chosen, build outside, assigned a region, region per player, "
        "leave my region",
        rank=8,
        special=False,
    ),
    Passage(
        "fuel",
        N_("You may buy as much of a fuel as you can store and pay for, even if that leaves none for the others."),
        question=N_("May I buy up a fuel?"),
        also="one player buy all, buy everything, corner the market, starve others, deny others fuel, buy the "
        "last token, limit on buying fuel, buy more than I need",
        rank=8,
        special=False,
    ),
    Passage(
        "auction",
        N_(
            "A card's number is its minimum bid, and the highest number breaks ties in the order. The tokens show the "
            "fuel that one run burns. The number in the house shows how many cities that run powers."
        ),
        question=N_("What do the signs on a plant card mean?"),
        also="number on the card, top corner, symbols, icons, house symbol, read a card, big number, picture, printed",
        rank=0,
        special=False,
    ),
    Passage(
        "auction",
        N_(
            "Whoever drops out cannot bid again for that plant, but may still bid for or choose a later plant in the "
            "same phase."
        ),
        question=N_("May I bid again after dropping out?"),
        also="after passing, passed on a bid, re-enter, rejoin, come back in, jump back, next plant, another "
        "auction, change my mind after passing, pass once and bid later, out of the auction for good",
        rank=3,
        special=False,
    ),
    Passage(
        "auction",
        N_(
            "You buy at most one plant in a round. Once you have bought, you neither bid nor choose until the next round."
        ),
        key="one-plant",
        question=N_("How many plants may I buy in a round?"),
        also="2 plants in the same auction phase, buy 2 plants, several plants, two plants in one round, "
        "second plant, more than one, per round, bid after buying, already bought, after winning, keep "
        "bidding after buying, push the price up after buying",
        rank=3,
        special=False,
    ),
    Passage(
        "scrap",
        N_(
            "A plant leaves only when you buy one too many. It goes out of the game, and you get no money for it. "
            "You cannot sell or trade a plant."
        ),
        question=N_("Can I sell a plant?"),
        also="back for a scrapped plant, refund, money back, sell my old plant, discarded plant go, back into "
        "the market, voluntarily, scrap without buying, scrap a plant at any time, trade plants, give a "
        "plant, scrapped plant back in the deck, buy a scrapped plant again, sell a plant to the bank",
        special=False,
    ),
    Passage(
        "scrap",
        N_(
            "You scrap as soon as you have bought, so the old plant does not run in that round. The new one "
            "can be fuelled and run at once."
        ),
        question=N_("When do I scrap, and when can the new plant run?"),
        also="run the old plant one last time, use before scrapping, use a plant in the round I bought it, "
        "same round, new plant immediately, wait a round",
        rank=3,
        special=False,
    ),
    Passage(
        "market",
        N_(
            "When the deck is empty, no card is drawn and the market shrinks. The game goes on, even with no plant to buy."
        ),
        key="empty-deck",
        question=N_("What if the deck runs out?"),
        also="empty deck, draw pile exhausted, no cards left, no more plants, reshuffle the scrapped plants, "
        "deck used up in step 3",
        rank=8,
        special=False,
    ),
    Passage(
        "market",
        N_(
            "A drawn plant is sorted into the market by its number. If that puts it on offer, it can be chosen at once."
        ),
        question=N_("Where does a drawn plant go?"),
        also="new plant sorted, rearrange the market, newly drawn plant, straight into the current market, bid "
        "on the plant just drawn, same auction phase",
        rank=2,
        special=False,
    ),
    Passage(
        "fuel",
        N_("You may buy only fuel that one of your own plants burns and has room to store. You need not buy any."),
        question=N_("May I buy fuel that I cannot use?"),
        also="no garbage plant, make it expensive, drive up the price, must buy fuel every round, coal on an "
        "oil plant, other fuel, without a plant, no plant for it, don't own, have to buy fuel, must buy "
        "fuel, wrong type, keep coal on an oil plant, store a different fuel, fuel for a plant I plan to "
        "buy, fuel for a future plant",
        rank=3,
        special=False,
    ),
    Passage(
        "fuel",
        N_("You may move fuel between your own plants at any time, as long as each plant can store what lies on it."),
        question=N_("May I move fuel between my plants?"),
        also="rearrange, shift, transfer, from one plant to another, redistribute",
        rank=4,
        special=False,
    ),
    Passage(
        "fuel",
        N_(
            "Fuel cannot be sold back, traded, given away or thrown away. You give it up only by burning it, "
            "or when a plant is scrapped."
        ),
        question=N_("May I sell, trade or throw away fuel?"),
        also="sell fuel, unneeded, unwanted, sell back, return to the market, swap, exchange, give coal to "
        "another player, spoil, expire, discard fuel, discard coal, discard oil, make room, free up "
        "space, return fuel to the supply, trade fuel with other players, put fuel back, dump oil from a "
        "hybrid to buy coal",
        rank=5,
        special=False,
    ),
    Passage(
        "fuel",
        N_("Everyone may see your plants, and the fuel that lies on them."),
        question=N_("Are plants and fuel public?"),
        also="hide fuel, fuel secret, hide plants, open information, see their fuel",
        rank=8,
        special=False,
    ),
    Passage(
        "fuel",
        N_(
            "An ecological plant or a fusion plant needs no fuel. It powers its cities every round for free, and stores nothing."
        ),
        question=N_("What do plants with no fuel sign need?"),
        also="wind, green plant, eco, solar, hydro, renewable, fusion, burn nothing, need fuel, store on a wind plant",
        rank=6,
        special=False,
    ),
    Passage(
        "building",
        N_(
            "You may build as many houses in a turn as you can pay for, even in more cities than you can power. "
            "A house is never moved, sold or lost."
        ),
        key="any-number",
        question=N_("How many houses may I build in a turn?"),
        also="own more cities than my plants supply, build more than capacity, limit per turn, per round, "
        "several cities, multiple, at once, more than I can power, move a house, lose a city, remove, "
        "city taken away, sell a house, relocate, demolish, build without a plant, build a city I cannot "
        "power, more than one city, how many cities in round 1",
        rank=5,
        special=False,
    ),
    Passage(
        "building",
        N_(
            "Houses and links are paid to the bank, never to a player. Nobody owns a link, and a link that "
            "shows no cost is free."
        ),
        question=N_("Who is paid for a house or a link?"),
        also="pay the owner, pay another player, toll, own a connection, zero cost, free connection, no number "
        "on the link, pay the other player for their link, use another player's link",
        rank=6,
        special=False,
    ),
    Passage(
        "building",
        N_("Where a board divides a large city into parts, each part counts as a city of its own."),
        question=N_("How does a divided city count?"),
        also="double city, twin city, metropolis, both halves, two parts, Paris, New York, Mexico City, "
        "Montreal, London",
        rank=8,
        special=False,
    ),
    Passage(
        "income",
        N_(
            "You need not use all of a plant's output. What your cities do not take is lost, and the plant still burns "
            "its full fuel. Any of your plants powers any of your cities."
        ),
        question=N_("What happens to spare output?"),
        also="unused electricity, electricity, energy, unused power, use all the output, surplus, excess, "
        "extra electricity, more capacity than cities, wasted, store electricity, sell power, which plant "
        "powers which city, combine plants, add up, power carry over, save power for next round, spare "
        "power, bank electricity, leftover electricity, plant powers fewer cities, battery, hold power "
        "between rounds, plants make more than my cities, produce more than I need, store power, keep "
        "electricity, spare capacity, plant powers more cities than I have, power another player's "
        "cities, split a plant's output, distance from plant to city, use less fuel for fewer cities, "
        "plants tied to particular cities, plant belongs to a city, assign a plant to a city",
        rank=3,
        special=False,
    ),
    Passage(
        "refill",
        N_(
            "If the supply has too few tokens, or the market too few empty slots, the refill is smaller. It is not made up later."
        ),
        question=N_("What if there is too little fuel for the refill?"),
        also="not enough tokens, supply empty, supply runs out, short, shortage, market already full, restock, "
        "limited, fuel on plants and the refill, fuel on plants missing from the supply",
        rank=2,
        special=False,
    ),
    Passage(
        "end",
        N_(
            "Everyone finishes the building phase, and may build beyond {end} cities. Only cities that you can power "
            "count, with fuel that you already hold."
        ),
        key="last-houses",
        question=N_("May the others still build once somebody has enough cities?"),
        also="still build after somebody reaches the limit, end immediately, at once, more cities than needed, "
        "go past, exceed, buy fuel after the end, get my turn, build more than 17 cities, more than the "
        "end size, end right when the 17 house is placed, others get a last turn, rest of the players "
        "build, last chance to build, 18 cities, more than 17",
        rank=3,
        special=False,
    ),
)
STEP_1 = Passage(
    "steps",
    N_("The game has three Steps, which are its eras, and begins in Step 1. {spaces1}"),
    key="step1",
    question=N_("What are the Steps?"),
    also="step 1, how many steps",
    rank=1,
    special=False,
)


def figures_and_examples(rules: Ruleset) -> Iterator[Passage]:
    figures = rules.figures
    yield Passage(
        "setup",
        N_("The plants are numbered {plants}. No card has any other number."),
        question=N_("Which plants are there?"),
        also="card missing, plant missing, missing number, gap in the numbers, deck complete, how many plant "
        "cards in the box, exist, highest numbered plant, numbers jump, numbers skip, 41, 43, 45, 47, 48, "
        "49, my copy, misprint, incomplete, how many plants in the game",
        facts={"plants": sorted(figures.plants)},
        special=False,
    )

    yield Passage(
        "income",
        N_("A player who powers no city still gets {amount}."),
        facts={"amount": figures.payment(0)},
        question=N_("What do I get for powering nothing?"),
        also="zero cities, no cities, can't power any, minimum income, no fuel, any money, still paid, collect "
        "10, income with no houses, income with no cities",
        rank=5,
        special=False,
    )
    links = [(cost, a, b) for a, others in rules.network.links.items() for b, cost in others.items() if cost]
    if links:
        _, start, goal = sorted(links)[len(links) // 3]
        cost, house = rules.network.connect((start,), goal)[0], figures.spaces(goal)[0][0]
        text = N_("Example: from {start}, the first house in {goal} costs {house} + {cost} for the path = {amount}.")
        facts = {"start": start, "goal": goal, "house": house, "cost": cost, "amount": house + cost}
        yield Passage(
            "building", text, facts=facts, rank=9, special=False, question=N_("What is an example of the cost?")
        )
