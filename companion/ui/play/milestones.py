"""The line that warns of Step 2 and of the end. It is worked out between taps."""

from companion.advice.milestones import Milestone, milestone
from companion.components.text import N_
from companion.engine.ending import ends_this_round
from companion.engine.position import Position
from companion.engine.steps import step2_due
from companion.scorekeeper.view import View
from companion.ui import pieces
from companion.ui.kit.search import Search, result_of
from companion.words.language import t

CAN = {"step2": N_("{players} can start Step 2"), "end": N_("{players} can end the game")}
MANY_CAN = {"step2": N_("{count} players can start Step 2"), "end": N_("{count} players can end the game")}
COSTS = {"step2": N_("{player} needs {price} to start Step 2"), "end": N_("{player} needs {price} to end the game")}
MOST_NAMED = 2


def _words(position: Position, found: Milestone) -> str:
    names = [pieces.short_name(position.rules.setup, name) for name in found.players]
    if not names:
        name, price = found.priced[0]
        return t(COSTS[found.goal], player=pieces.short_name(position.rules.setup, name), price=f"€{price}")
    if len(names) > MOST_NAMED:
        return t(MANY_CAN[found.goal], count=len(names))
    return t(CAN[found.goal], players=t(" or ").join(names))


class _Revision(Search[Milestone]):
    """A search whose end is news only if it has another answer than the one on the screen."""

    def __init__(self, position: Position, shown: Milestone | None) -> None:
        super().__init__(result_of(milestone(position)), at_once=False)
        self._shown = shown

    @property
    def answer(self) -> Milestone | None:
        return self._shown if self.running else next(iter(self.found), None)

    def advance(self) -> bool:
        super().advance()
        return self.answer != self._shown


class Lookout:
    def __init__(self) -> None:
        self.search: _Revision | None = None
        self._position: Position | None = None

    def _latest(self, position: Position) -> Milestone | None:
        """Returns the latest milestone found, and starts a search if the position is new.

        Within a round, the last answer stands until the next is there, so that the line does not flicker.
        """
        shown = self.search.answer if self.search else None
        if position is not self._position:
            shown = shown if self._position and self._position.round == position.round else None
            self._position, self.search = position, _Revision(position, shown)
        return shown

    def line(self, view: View) -> str:
        position = view.position
        if position.phase == "over":
            return ""
        if ends_this_round(position):
            return t("Last round")
        found = None if view.options.advice == "bookkeeping" else self._latest(position)
        if found:
            return _words(position, found) + "?" * found.is_guess
        return t("Step 2 begins after building") if position.phase == "building" and step2_due(position) else ""
