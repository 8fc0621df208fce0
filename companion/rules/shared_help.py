"""What Help says about every game on this engine."""

from companion.components.text import N_
from companion.engine.passage import Passage

SHARED_HELP = (
    Passage(
        "setup",
        N_(
            "Two to six people play, each under a name and a colour of their own. Everyone starts with {money} "
            "Elektro, and lots decide the first order."
        ),
        "setup.players",
        special=False,
        rank=1,
        question=N_("How many can play, and with how much money?"),
        also="who starts, starts the game, "
        "play with seven, play with one, how many can play, "
        "starting money, start with money, money at the start, each player gets, initial capital, number "
        "of players, minimum or maximum players, solo, play alone, who starts the first round, first "
        "order random, start player",
    ),
    Passage(
        "setup",
        N_(
            "The app invents no figure. What it does not know of your board or box, you enter once, and it is "
            "remembered."
        ),
        "setup.links setup.box outpost.card",
        special=False,
    ),
    Passage(
        "setup",
        N_(
            "House rules replace printed numbers for one game, and are shown as such. Each variant needs the "
            "board and edition that it was made for."
        ),
        "setup.house-rules setup.variant",
        special=False,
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
        also="not my turn",
    ),
    Passage(
        "turns",
        N_(
            "There is no credit, and no gift or trade. The designer means money to be secret, though many groups "
            "play it open."
        ),
        "money.short",
        special=False,
        question=N_("May I borrow, trade or hide money?"),
        also="loan, debt, lend, give money, gift, secret money, hidden, open money, public, show my money, see"
        " other players' money, negotiate, deals, bid more than I have, afford, cannot pay, out of money,"
        " trade with another player, swap",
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
        also="seats, seating, left, bidding follow turn order, "
        "bidding order, clockwise, direction, raise, increment, outbid, lose the auction, lost my "
        "auction, choose again, who picks next, who pays, losing bidders, pay the bank",
    ),
    Passage(
        "auction",
        N_("A chooser who passes is out for the whole phase. In round 1 everybody must buy."),
        "auction.must-buy",
        special=False,
        rank=4,
        question=N_("May I pass in the auction?"),
        also="have to buy a plant, must buy a plant, first round, round 1, skip the auction, buy no plant, "
        "pass on choosing, decline to nominate, pass instead of offering, opt out, every round",
    ),
    Passage(
        "auction",
        N_("The only player left in the phase has nobody to bid against, and pays exactly the minimum."),
        "auction.last-price",
        special=False,
        rank=5,
        question=N_("What does the last player pay?"),
        also="everybody else already has a plant, no competition, "
        "last one in the auction, last player in the auction, last buyer, only one left, alone, nobody "
        "else can bid, everyone else has bought, face value",
    ),
    Passage(
        "income",
        N_("Income follows the lower of your output and your cities. For 0, 1, 2 … cities it is: {income}."),
        special=False,
        rank=2,
        question=N_("How much income do I get?"),
        also="most income, highest income, "
        "income table, payment table, payout, earn, paid, money for powering, maximum income, more cities"
        " than I can power",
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
