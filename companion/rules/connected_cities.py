"""Italy: the cities in play must be connected, not only their regions."""

from collections.abc import Iterable

from companion.components.faults import is_in_one_piece
from companion.components.figures import Board
from companion.components.text import N_
from companion.engine.passage import Passage
from companion.engine.rule import Rule
from companion.engine.ruleset import Ruleset


class ConnectedCities(Rule, frozen=True):
    def is_playable(self, board: Board, regions: tuple[str, ...], usual: bool) -> bool:
        return usual and is_in_one_piece(board, [name for name, city in board.cities.items() if city.region in regions])

    def help(self, rules: Ruleset) -> Iterable[Passage]:
        text = N_("Every city in play must be reachable from every other, through cities in play.")
        yield Passage(
            "setup",
            text,
            "setup.regions",
            question=N_("Must the cities in play be connected too?"),
            also="Livorno, cut off, isolated city",
        )
