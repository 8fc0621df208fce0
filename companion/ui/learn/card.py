"""The printed tables for a board, player count and Step. They need no tracked game."""

from collections.abc import Iterable
from functools import partial

from msgspec.structs import replace

from companion.advice.practice import sample_setup, without_gaps
from companion.components.faults import BadBoard
from companion.components.figures import EDITIONS, PLAYER_COUNTS
from companion.engine.facts import Refusal
from companion.engine.journal import Game
from companion.engine.setup import COLOURS
from companion.rules.assemble import start
from companion.saves.settings import Lookup
from companion.ui.kit.page import Key, Page
from companion.ui.kit.sheet import choices
from companion.ui.kit.text import Span
from companion.ui.shell import Screen, Shell
from companion.ui.table.printed import paint_tables
from companion.words import nouns
from companion.words.boards import board_name
from companion.words.checklist import checklist
from companion.words.language import t, tn


class Chooser:
    """A board, an edition and a player count, for looking things up outside a game. The choice is remembered."""

    def __init__(self, app: Shell) -> None:
        self.app = app
        self._game: tuple[Lookup, Game] | None = None

    def _start(self, lookup: Lookup) -> Game:
        figures = without_gaps(self.app.folder.box.figures(lookup.board, lookup.edition))
        return start(
            sample_setup(
                lookup.board, tuple(map(nouns.noun, COLOURS[: lookup.players])), lookup.edition, figures=figures
            )
        )

    def game(self) -> Game:
        lookup = self.app.settings.lookup
        if self._game is None or self._game[0] != lookup:
            try:
                self._game = lookup, self._start(lookup)
            except (Refusal, BadBoard):
                # The remembered board's file has gone, or has become faulty.
                self._game = lookup, self._start(Lookup())
        return self._game[1]

    def _set(self, name: str, value: object) -> None:
        lookup = replace(self.app.settings.lookup, **{name: value})
        self._game = lookup, self._start(lookup)
        self.app.change_settings(lookup=lookup)

    def paint(self, page: Page) -> None:
        setup = self.game().setup
        board = Key(
            "boards",
            [Span(board_name(setup.board), "bold accent"), " ▾"],
            self.app.link("board", partial(self._set, "board")),
            "b",
        )
        editions = choices(
            "edition", {name: nouns.noun(name) for name in EDITIONS}, setup.edition, partial(self._set, "edition")
        )
        counts = {n: tn("{n} player", "{n} players", n) if n == 2 else str(n) for n in PLAYER_COUNTS}
        page.bar([board, *editions, *choices("count", counts, len(setup.players), partial(self._set, "players"))])


class QuickCard(Screen):
    def opened(self) -> None:
        self.chooser, self.step = Chooser(self.app), 1

    def heading(self) -> str:
        return t("Quick reference")

    def help(self) -> None:
        self.app.go("rules", self.chooser.game().position.rules)

    def actions(self) -> Iterable[Key]:
        return choices(
            "step", {step: t("Step {step}", step=step) for step in (1, 2, 3)}, self.step, self.setter("step")
        )

    def paint(self, page: Page) -> None:
        position = self.chooser.game().position
        self.chooser.paint(page)
        page.gap()
        paint_tables(page, position.rules, self.step)
        page.title(t("Set the table up"))
        page.bullets(checklist(position, chosen=False))
