"""The printed tables for a board, player count and Step. They need no tracked game."""

from collections.abc import Iterable
from functools import partial
from typing import ClassVar

from msgspec.structs import replace

from companion.advice.practice import sample_setup, without_gaps
from companion.components.faults import BadBoard
from companion.components.figures import DECKS, EDITIONS, PLAYER_COUNTS
from companion.components.tables import editions_of, is_own_box
from companion.engine.facts import Refusal
from companion.engine.journal import Game
from companion.engine.ruleset import Ruleset
from companion.engine.setup import COLOURS
from companion.rules.assemble import start
from companion.saves.settings import Lookup, Owned
from companion.ui import screens
from companion.ui.kit.drafting import Kinds
from companion.ui.kit.page import Key, Page
from companion.ui.kit.sheet import choices
from companion.ui.kit.text import Span
from companion.ui.shell import Screen, Shell
from companion.ui.table.printed import paint_tables
from companion.words import nouns
from companion.words.boards import board_name, deck_names
from companion.words.checklist import checklist
from companion.words.language import t, tn
from companion.words.reference import whole_board


class Chooser:
    """A board, an edition and a player count, for looking things up outside a game. The choice is remembered."""

    def __init__(self, app: Shell) -> None:
        self.app = app
        self._game: tuple[Lookup, Game] | None = None
        self._whole: tuple[Ruleset, Ruleset] | None = None

    def _start(self, lookup: Lookup) -> Game:
        edition = lookup.edition if lookup.edition in editions_of(lookup.board) else EDITIONS[0]
        deck, players = "" if is_own_box(edition) else lookup.deck, tuple(map(nouns.noun, COLOURS[: lookup.players]))
        figures = without_gaps(self.app.folder.box.figures(lookup.board, edition, deck=deck))
        return start(sample_setup(lookup.board, players, edition, figures=figures, deck=deck))

    def game(self) -> Game:
        lookup = self.app.settings.lookup
        if self._game is None or self._game[0] != lookup:
            try:
                self._game = lookup, self._start(lookup)
            except (Refusal, BadBoard):
                # The remembered board's file has gone, or has become faulty.
                self._game = lookup, self._start(Lookup())
        return self._game[1]

    def rules(self) -> Ruleset:
        """For the whole board, since no regions have been chosen."""
        rules = self.game().position.rules
        if self._whole is None or self._whole[0] is not rules:
            self._whole = rules, whole_board(rules)
        return self._whole[1]

    def _set(self, name: str, value: object) -> None:
        lookup = replace(self.app.settings.lookup, **{name: value})
        self._game = lookup, self._start(lookup)
        self.app.change_settings(lookup=lookup)

    def paint(self, page: Page) -> None:
        setup = self.game().setup
        board = Key(
            "boards",
            [Span(board_name(setup.board), "bold accent"), " ▾"],
            lambda: self.app.open(screens.BoardPicker(partial(self._set, "board"))),
            "b",
        )
        editions = choices(
            "edition",
            {name: nouns.noun(name) for name in editions_of(setup.board)},
            setup.edition,
            partial(self._set, "edition"),
        )
        counts = {n: tn("{n} player", "{n} players", n) if n == 2 else str(n) for n in PLAYER_COUNTS}
        page.bar([board, *editions, *choices("count", counts, len(setup.players), partial(self._set, "players"))])
        # Most tables have only the standard plants, and need no row for them.
        if (setup.deck or (self.app.settings.owned or Owned()).decks) and not is_own_box(setup.edition):
            page.bar(choices("set", deck_names(DECKS), setup.deck, partial(self._set, "deck")))


class QuickCard(Screen):
    drafted: ClassVar[Kinds] = {"step": int}

    def opened(self) -> None:
        self.chooser, self.step = Chooser(self.app), 1

    def heading(self) -> str:
        return t("Quick reference")

    def help(self) -> None:
        self.app.open(screens.RulesSheet(self.chooser.rules()))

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
