"""What Help says about the other editions and variants. A rule that is in play replaces the passage with its key."""

from companion.components.text import N_
from companion.engine.passage import Passage

EDITION_PASSAGES = (
    Passage(
        "editions",
        N_(
            "Recharged draws the opening market from the plug cards, and gives the lowest plant a discount in "
            "each auction phase. Plants are never outgrown, Step 2 starts in bureaucracy, and cities break "
            "no tie. Two players have other sizes, and Germany and the USA each gain a rule."
        ),
        question=N_("What is different in Recharged?"),
        also="recharged edition, recharged changes, new edition, new version, second edition, compared with "
        "classic, original, old edition, difference between editions, 2019, recharged rules, recharged "
        "versus original",
        rank=1,
        special=False,
    ),
    Passage(
        "editions",
        N_(
            "Deluxe is played much like Recharged, with gas in place of garbage. It has its own plants, and "
            "its own boards of Europe and North America."
        ),
        "setup.edition",
        question=N_("What is different in Deluxe?"),
        also="deluxe edition, deluxe changes, anniversary, natural gas",
        rank=2,
        special=False,
    ),
    Passage(
        "editions",
        N_("Set 1 or Set 2 can replace all the standard plants, in any edition but Deluxe."),
        "setup.deck",
        question=N_("What are Set 1 and Set 2?"),
        also="new power plant cards, other deck, alternative deck, expansion deck, second deck",
        rank=3,
        special=False,
    ),
    Passage(
        "editions",
        N_("This game has no discount token. Recharged and Deluxe have one on most boards."),
        question=N_("How does the discount work?"),
        also="discount token",
        key="discount",
        special=False,
    ),
    Passage(
        "editions",
        N_(
            "This game has no Trust. It is a variant for two, in which a neutral third party takes plants, "
            "fuel and spaces."
        ),
        question=N_("What is the Trust?"),
        also="dummy, neutral player",
        key="trust",
        special=False,
    ),
    Passage(
        "editions",
        N_("The first game is a short variant for learning, which stays in Step 1. This is the full game."),
        question=N_("How is the first game played?"),
        also="beginner, introductory, shorter game, learning game",
        key="first-game",
        special=False,
    ),
)
