"""The slate as the calculator's pages share it: stored at every tap, laid out, and priced."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar, cast

from msgspec.structs import replace

from companion.advice.pocket.building import cheapest_plans, picked_plan
from companion.advice.pocket.laying import SlateBoard
from companion.advice.pocket.slate import Slate
from companion.advice.routes import Plan, rungs
from companion.components.figures import Figures
from companion.components.tables import editions_of
from companion.engine.facts import Refusal
from companion.engine.position import Position
from companion.engine.ruleset import Ruleset
from companion.rules.catalogue import checked
from companion.saves.own_box import OwnBox
from companion.ui.kit.keys import Action
from companion.ui.kit.search import Search
from companion.ui.shell import Shell
from companion.words import refusals
from companion.words.language import t

T = TypeVar("T")


def figures_for(box: OwnBox, slate: Slate) -> Figures:
    """Returns the figures of the slate's game.

    Raises `Refusal` or `BadBoard` if the board's file has gone or is faulty.
    """
    game = slate.board, slate.edition or editions_of(slate.board)[0], slate.printing, slate.deck
    return box.figures(*game) if slate.patch is None else checked(slate.patch.onto(box.printed(*game)))


class Pocket:
    def __init__(self, app: Shell) -> None:
        self.app = app
        self.earlier: list[Slate] = []
        """What Undo returns to."""
        self._kept: dict[str, tuple[object, Any]] = {}
        self.follow_box()

    def follow_box(self) -> None:
        """Looks whether the box's corrections have changed. Once for a page is enough."""
        self._box_stamp = self.app.folder.box.store.stamp()

    @property
    def slate(self) -> Slate:
        return self.app.settings.slate

    def put(self, slate: Slate) -> None:
        before = self.slate
        if slate == before:
            return
        if replace(before, tab=slate.tab) != slate:
            # Undo is a key of the map, and must not change a page that is out of view.
            self.earlier = [*self.earlier, before] if before.tab == "cities" else []
        self.app.change_settings(slate=slate)

    def note(self, **changes: object) -> None:
        self.put(replace(self.slate, **changes))

    def noter(self, name: str) -> Callable[[object], None]:
        return lambda value: self.note(**{name: value})

    def noting(self, **changes: object) -> Action:
        return partial(self.note, **changes)

    def undo(self) -> None:
        self.app.change_settings(slate=self.earlier.pop())

    def replace_with(self, slate: Slate, says: str) -> None:
        """Puts a slate that loses entries, and offers them back."""
        before = self.slate
        self.put(slate)
        self.app.offer_undo(says, partial(self.put, before))

    def offer_back(self, before: Slate, says: str) -> None:
        """Offers this slate back, if the present one lacks some of its pieces."""
        now = self.slate
        pieces = [(each.cities, each.houses, each.tracks, each.plants) for each in (before, now)]
        if pieces[0] != pieces[1]:
            self.app.offer_undo(says, partial(self.put, before))

    def kept(self, name: str, basis: object, make: Callable[[], T]) -> T:
        """Gives what `make` gave last time, unless its `basis` has changed since."""
        if name not in self._kept or self._kept[name][0] != basis:
            self._kept[name] = basis, make()
        return cast("T", self._kept[name][1])

    @property
    def board(self) -> SlateBoard:
        slate, box = self.slate, self.app.folder.box
        basis = slate.board, slate.edition, slate.printing, slate.deck, slate.patch, self._box_stamp
        return self.kept("board", basis, lambda: SlateBoard(figures_for(box, slate)))

    @property
    def rules(self) -> Ruleset:
        return self.board.opening(self.slate).rules

    @property
    def on_the_map(self) -> Position:
        slate, board = self.slate, self.board
        basis = board.opening(slate), slate.cities, slate.houses, slate.step, slate.is_first_round, slate.memos
        return self.kept("map", (board, basis), partial(board.for_cities, slate))

    @property
    def search(self) -> Search[Plan]:
        position, slate = self.on_the_map, self.slate
        basis = self._kept["map"][0], slate.starts_anew
        return self.kept("search", basis, lambda: Search(cheapest_plans(position, slate)))

    def running_search(self) -> Search[Plan] | None:
        """Gives the search that a page has last asked for. It lays nothing out, and so cannot fail."""
        return cast("Search[Plan]", self._kept["search"][1]) if "search" in self._kept else None

    def cheapest(self) -> list[Plan]:
        """Gives the cheapest one, two and more cities, as far as they have been found."""
        return rungs(self.search.found)

    @property
    def plan(self) -> Plan | None:
        """The cities that the player means to build. None if so many cannot be had, or have yet to be found."""
        if count := self.slate.cheapest:
            return next((plan for plan in self.cheapest() if len(plan.quotes) == count), None)
        return picked_plan(self.on_the_map, self.slate)

    def reason(self, refusal: Refusal) -> str:
        """Words a refusal of the player's, whom the engine knows only by a stand-in's name."""
        if "player" in refusal.facts:
            refusal.facts["player"] = self.slate.name or t("this player")
        text = refusals.refusal(refusal)
        return text[:1].upper() + text[1:]
