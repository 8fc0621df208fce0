"""A ready-made setup, for games and look-ups that need no box."""

from random import Random

from msgspec.structs import replace

from companion.advice.dealer import deal_blocked, deal_opening
from companion.components.figures import Figures
from companion.components.tables import shipped
from companion.engine.setup import COLOURS, HouseRules, Setup, region_choices, region_count
from companion.rules.catalogue import rules_of


def sample_setup(
    board: str = "germany",
    players: int | tuple[str, ...] = 4,
    edition: str = "classic",
    variant: str | None = None,
    figures: Figures | None = None,
    seed: int = 0,
    deck: str = "",
) -> Setup:
    """Returns a legal setup on the suggested regions. A number of players gives them colours for names."""
    figures = figures or shipped(board, edition, "", deck)
    names = tuple(colour.title() for colour in COLOURS[:players]) if isinstance(players, int) else players
    unknown = {figures.board.cities[city].region for city in figures.board.missing_links()}
    choices = region_choices(figures.board, region_count(figures, len(names), HouseRules()), rules_of(figures))
    return Setup(
        board=board,
        figures=figures,
        edition=edition,
        deck=deck,
        variant=variant,
        players=names,
        regions=next((choice for choice in choices if not unknown & set(choice)), choices[0] if choices else ()),
        market=deal_opening(figures, len(names), variant, Random(seed)),
        blocked=deal_blocked(figures, len(names), Random(seed)),
    )


def without_gaps(figures: Figures) -> Figures:
    """Returns the figures with no link marked as missing, since looking a rule up needs no links."""
    return replace(figures, board=replace(figures.board, unlinked={}))
