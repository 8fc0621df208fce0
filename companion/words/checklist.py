"""Setting the real table up, step by step."""

from collections.abc import Collection, Iterable

from msgspec.structs import replace

from companion.components.figures import DECKS
from companion.components.tables import load_table
from companion.components.text import N_
from companion.engine.position import Position
from companion.engine.setup import Setup
from companion.rules.assemble import opening_choice
from companion.words import reference
from companion.words.language import t
from companion.words.setup_steps import MONEY_STEP

DOUBTS = {
    "livorno": N_("Livorno has no link within its region, not even to Firenze."),
    "broome": N_(
        "Broome and Port Hedland are linked only to each other, and the five cities around Perth only among themselves."
    ),
    "brasilia": N_("Brasília–Uberlândia was listed twice, so a link near there may be missing."),
    "gijon": N_("Gijón–La Coruña costs 9, although its length suggests about 17."),
    "quebec-links": N_("The board has only 65 links, where others of its size have 77 to 97."),
    "halves": N_("New York N and Mexico City N are linked only to their other halves."),
    "oil-slots": N_("The oil track has 20 slots for 24 tokens."),
    "russia-oil": N_("Three players refill oil as two do, with 3, 4 and 3; the other rows suggest 4, 5 and 3."),
    "northern-plants": N_(
        "Denmark's plant 26 burns 3 oil for 5 cities, and southern Sweden's plant 10 burns 2 uranium."
    ),
    "europe-garbage": N_(
        "The garbage refill may be meant for natural gas, and the board for the second set of plants."
    ),
    "europe-links": N_(
        "Deluxe has five links that this board may lack: Katowice–Kyiv 18, Kharkiv–Minsk 16, Milano–München 16, "
        "München–Zagreb 14 and Rhein-Ruhr–Stuttgart 5. It also prices Bordeaux–Madrid, Kharkiv–Moskva, München–Praha "
        "and München–Stuttgart differently."
    ),
    "europe-deluxe-links": N_(
        "The sources disagree about Katowice–Kyiv 18, Kharkiv–Minsk 16, Milano–München 16, München–Zagreb 14, "
        "Rhein-Ruhr–Stuttgart 5, Bordeaux–Madrid 16, Kharkiv–Moskva 15, München–Praha 8 and München–Stuttgart 4."
    ),
    "north-america-deluxe-links": N_(
        "The sources disagree about Atlanta–Nashville 8, New York–Philadelphia 5, Las Vegas–Salt Lake City 14 and "
        "Regina–Salt Lake City 29."
    ),
    "deluxe-sizes": N_(
        "One weak source starts Step 2 at 7, 7, 7, 6 and 5 cities, ends every game at 18, and lets plants be outgrown."
    ),
    "set-1-plugs": N_("Plants 1 to 16 count as plugs here, but one leaflet deals the opening market from 1 to 13."),
    "opening-garbage": N_("The market opens with 6 garbage here, but a later source has 9."),
    "japan-refill": N_("The standard refill is used here, but a review says that the board has a table of its own."),
    "quebec-deck": N_(
        "A later source lets plant 50 be removed unseen, and deals Recharged's market from 3 to 10 and 13 only."
    ),
    "photograph": N_("The prices and neighbours of the spaces were read from a photograph."),
    "districts": N_("The board may print other names for Häfen and Neustädter Hafen."),
}


def doubts(named: Iterable[str]) -> list[str]:
    """Returns the sentence for each doubt. A table's own board file may give any sentence, which stays as typed."""
    return [t(DOUBTS[doubt]) if doubt in DOUBTS else doubt for doubt in named]


def setup_doubts(setup: Setup) -> list[str]:
    """Returns what the table should check against its own board and deck."""
    of_deck = load_table(f"decks/{setup.deck}").get("plug_doubts", []) if setup.deck in DECKS and setup.market else []
    usual, played = (opening_choice(setup.figures, len(setup.players), each) for each in (None, setup.variant))
    return doubts([*setup.figures.board.doubts, *(of_deck if played == usual else ())])


def checklist(position: Position, *, chosen: bool = True, computers: Collection[str] = ()) -> list[str]:
    """Gives the steps of Help's Setup. Unless they are `chosen`, the game's order, regions and market are only samples."""
    rules = position.rules if chosen else reference.whole_board(position.rules)
    steps = [passage for passage in reference.passages(rules) if passage.is_step]
    if computers:
        text = N_(
            "Give each person {money} Elektro and their pieces. The app keeps the money of {computers}, who need only pieces."
        )
        facts = {"computers": tuple(computers)}
        steps = [replace(each, text=text, facts=facts) if each.key == MONEY_STEP else each for each in steps]
    return reference.paragraphs(rules, steps)
