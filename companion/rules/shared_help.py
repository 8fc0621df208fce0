"""What Help says about every game on this engine."""

from companion.components.text import N_
from companion.engine.passage import Passage

SHARED_HELP = (
    Passage(
        "setup",
        N_("Two to six people play, each under a name and a colour of their own."),
        "setup.players",
        special=False,
        rank=1,
        question=N_("How many can play?"),
        also="play with one, play with 1, number of players, minimum or maximum players, solo, play alone, "
        "play with seven",
    ),
    Passage(
        "corrections",
        N_(
            "The app invents no figure. What it does not know of your board or box, you enter once, and it is "
            "remembered."
        ),
        "setup.links setup.box outpost.card",
        special=False,
    ),
    Passage(
        "editions",
        N_(
            "House rules replace printed numbers for one game, and are shown as such. Each variant needs the "
            "board and edition that it was made for."
        ),
        "setup.house-rules setup.variant",
        special=False,
        question=N_("What do house rules change?"),
    ),
    Passage(
        "turns",
        N_(
            "Only the player whose turn it is may move, and only with the kind of move that is due. A card that "
            "is due is drawn before anything else."
        ),
        "turn.player turn.action",
        special=False,
        question=N_("May I move out of turn?"),
        also="not my turn, buy fuel during the building phase, forgot to buy fuel, buy fuel later, build "
        "during the auction",
    ),
    Passage(
        "turns",
        N_(
            "There is no credit, so you never bid or spend more than you have. There is no loan, gift or "
            "trade between players either."
        ),
        "money.short",
        special=False,
        question=N_("May I borrow, lend or give money?"),
        also="loan, debt, lend, give money to another player, gift, bribe, borrow from the bank, bid more "
        "money than I have, overbid, afford, cannot pay, I am out of money, broke, bankrupt, trade with "
        "another player, swap, bid more than I can pay, miscounted my money, short of money, not enough "
        "money, pay later, negative money, owe, share money, transfer money, help another player with "
        "money, mortgage, iou, pay for another player",
    ),
    Passage(
        "turns",
        N_("The designer means money to be secret, though many groups play it open."),
        question=N_("Is money secret?"),
        also="hide money, hidden, open money, public, show my money, show the others, reveal, tell how much "
        "money I have, see other players' money, count their money, ask how much money, count my "
        "neighbour's money, money private, money face down, money visible, money open information, how "
        "much money the others have, conceal, disclose, keep my money under the table",
        special=False,
    ),
    Passage(
        "turns",
        N_("The bank has no limit. If its notes run out, let anything else stand in for them."),
        question=N_("Can the bank run out?"),
        also="bank out of money, bank empty, not enough notes, bills, money limited, money supply, paper "
        "money, banknotes, notes in the bank, how much money in the box, bank breaks, poker chips, small "
        "change, denominations, more money than the bank",
        special=False,
    ),
    Passage(
        "turns",
        N_("Whether players may make deals is up to the table, but no deal is binding."),
        question=N_("May we make deals?"),
        also="negotiate, agreement, promise, alliance, table talk, collude, agree not to bid",
        special=False,
    ),
    Passage(
        "turns",
        N_(
            "The number of rounds is not fixed. The game goes on until somebody has {end} cities, in "
            "whichever Step that happens."
        ),
        question=N_("How many rounds are played?"),
        also="how long does the game last, round limit, game length, end before step 3, end in step 2, without "
        "reaching step 3, win in step 2, end in step 1",
        rank=8,
        special=False,
    ),
    Passage(
        "auction",
        N_(
            "Bidding goes clockwise. Each player raises or drops out of this auction. The last bidder pays, and "
            "buys nothing more this round; a chooser who was outbid chooses again."
        ),
        "auction.raise",
        special=False,
        rank=2,
        question=N_("How does the bidding go?"),
        also="seats, seating, left, bidding follow turn order, bidding order, clockwise, direction, outbid, "
        "lose the auction, lost my auction, choose again, who picks next, another plant after losing",
    ),
    Passage(
        "auction",
        N_(
            "A bid must be at least 1 above the one before, and may be any amount higher. Only the winner "
            "pays, and the money goes to the bank."
        ),
        question=N_("By how much must I raise, and who is paid?"),
        also="minimum raise, increment, raise by one, raise by more, jump bid, match a bid, same bid, equal "
        "bid, maximum bid, losing bidders pay, lose my money, pay the bank, who gets the money, losers of "
        "an auction pay, all bidders pay, bid step, bid limit",
        rank=2,
        special=False,
    ),
    Passage(
        "auction",
        N_("Choosing a card is a bid. If nobody raises, the chooser must buy it at that price."),
        question=N_("What if nobody bids against the chooser?"),
        also="nobody else bids, nobody raises, take back a bid, withdraw, retract, put up a plant without "
        "bidding, stuck with it, nominate without bidding, start an auction and not bid, nobody outbids "
        "me",
        rank=2,
        special=False,
    ),
    Passage(
        "auction",
        N_("A chooser who passes is out for the whole phase. In round 1 everybody must buy."),
        "auction.must-buy",
        special=False,
        rank=4,
        question=N_("May I pass in the auction?"),
        also="have to buy a plant, must buy a plant, first round, round 1, skip the auction, buy no plant, "
        "pass on choosing, decline to nominate, pass instead of offering, opt out, every round, pass "
        "instead of choosing and still bid, everybody must buy in the first auction, everyone own a plant "
        "after the first auction, round 1 without a plant",
    ),
    Passage(
        "auction",
        N_("The only player left in the phase has nobody to bid against, and pays exactly the minimum."),
        "auction.last-price",
        special=False,
        rank=5,
        question=N_("What does the last player pay?"),
        also="everybody else already has a plant, no competition, last one in the auction, last player in the "
        "auction, last buyer, only one left, alone, nobody else can bid, everyone else has bought, face "
        "value, last player at cost, list price, printed price, minimum price, uncontested, last to "
        "choose, last player must bid",
    ),
    Passage(
        "income",
        N_("Income follows the lower of your output and your cities. For 0, 1, 2 … cities it is: {income}."),
        special=False,
        rank=2,
        question=N_("How much income do I get?"),
        also="most income, highest income, income table, payment table, payout, earn, paid, money for "
        "powering, maximum income, more cities than I can power, more than 20 cities, paid for unpowered "
        "cities, income for cities built or powered, how do I get money, paid for cities connected but "
        "not powered, paid for cities I cannot power",
    ),
    Passage(
        "corrections",
        N_(
            "The table outranks the app. A correction sets things as they are, and is refused only if the box "
            "could not hold it. It shows in the timeline, travels in the record and can be undone."
        ),
        "table.impossible table.odd",
        special=False,
    ),
    Passage(
        "corrections",
        N_(
            "In a game that was started in mid-play, what nobody has entered stays unknown. Enter it under "
            "Referee when a move needs it."
        ),
        "table.unknown",
        special=False,
    ),
    Passage(
        "rulings",
        N_("Where the printed rules leave a case open, the app applies a ruling, and says so at that moment."),
        special=False,
    ),
    Passage(
        "records",
        N_(
            "A record is UTF-8 text: headers such as “board: germany” first, then one entry a line, such as “Ada "
            "builds Essen”. Case, spacing and accents do not matter."
        ),
        "record.file record.format record.figures record.header record.entry record.number record.name",
        special=False,
    ),
    Passage(
        "records",
        N_(
            "Every move is saved before it is shown, and all screens share that save. A file that cannot be read "
            "is never replaced."
        ),
        "save.unreadable save.unwritable save.full save.backup "
        "save.damaged save.newer save.missing save.failed save.stale save.view-only seat.refused seat.code",
        special=False,
    ),
    Passage(
        "records",
        N_("A scanned code fills a phone's calculator only if it is whole, and that phone has the same board."),
        "handout.damaged handout.size handout.board handout.figures",
        special=False,
    ),
    Passage(
        "summary",
        N_(
            "Aim: power the most cities when the game ends, which is when somebody has {end}. You need cities, "
            "plants and the means to run them, all from the same money."
        ),
        special=False,
        rank=1,
        also="aim, goal, object of the game, what is the game about, point",
    ),
    Passage(
        "summary", N_("Building, in reverse order: pay for each house, and for the links to it."), special=False, rank=5
    ),
    Passage(
        "summary", N_("Income: power your cities and get paid. Then the markets are renewed."), special=False, rank=6
    ),
    Passage(
        "mistakes",
        N_("After the auction the order runs backwards: the last player buys and builds first."),
        special=False,
    ),
    Passage(
        "mistakes",
        N_("Links are never owned. You pay for one even if somebody has paid before, and even if that was you."),
        special=False,
    ),
    Passage(
        "mistakes",
        N_("The largest network does not win. The most cities powered does, so ending the game can lose it."),
        special=False,
    ),
    Passage("glossary", N_("Elektro: the game's money."), special=False),
    Passage("glossary", N_("Capacity: the cities that all your plants could power together."), special=False),
    Passage("glossary", N_("Link: a line between two cities, with its cost."), special=False),
    Passage("glossary", N_("Network: the cities in which you have built."), special=False),
    Passage(
        "corrections",
        N_(
            "The table can let a move stand that came ahead of its turn, at a wrong price or with too little money. It then gets a remark, and money that is short falls to 0."
        ),
        "money.price",
        special=False,
    ),
)
