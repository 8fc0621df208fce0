"""The printed tables for a board, player count and Step. They need no tracked game."""

from collections.abc import Iterable
from functools import partial

from msgspec.structs import replace

from companion.advice.practice import sample_setup
from companion.components.figures import EDITIONS, PLAYER_COUNTS
from companion.engine.journal import Game
from companion.engine.ruleset import Ruleset
from companion.ui.home.boards import board_names
from companion.ui.kit.page import Key, Page
from companion.ui.kit.sheet import Sheet, choices
from companion.ui.kit.text import Span, joined
from companion.variants.assemble import start
from companion.words import nouns
from companion.words.checklist import checklist
from companion.words.language import t, tn


def paint_tables(page: Page, rules: Ruleset, step: int) -> None:
    figures, count = rules.figures, len(rules.setup.players)
    page.say(t("Step 2 at {step2} cities; the end at {end}.", step2=rules.step2_cities, end=rules.end_cities), "bold")
    for market, tracks in figures.board.fuel.items():
        page.y += page.look.touch
        tokens = [
            Span(f" {track.refill[count][step - 1]} {nouns.noun(fuel)} ", f"bold on {fuel}")
            for fuel, track in tracks.items()
        ]
        label = nouns.noun(market) if len(figures.board.fuel) > 1 else t("Refill")
        page.say([Span(f"{label} · {t('Step {step}', step=step)}  ", "muted"), *joined(tokens)])
    page.title(t("Income"))
    across = max(1, page.width // 5)
    across = -(-len(figures.income) // -(-len(figures.income) // across))
    for first in range(0, len(figures.income), across):
        part = figures.income[first : first + across]
        page.table(
            [f"{n:>3}" for n in range(first, first + len(part))], [[Span(f"{amount:>3}", "bold") for amount in part]]
        )


class Chooser:
    """A board, an edition and a player count, for looking things up outside a game."""

    def __init__(self, sheet: Sheet) -> None:
        self.folder, self.board, self.edition, self.players = sheet.app.folder, "germany", EDITIONS[0], 4

    def game(self) -> Game:
        figures = self.folder.figures(self.board, self.edition)
        # Looking up a rule or a table needs no links, so none that are missing are asked for.
        figures = replace(figures, board=replace(figures.board, unlinked={}))
        return start(sample_setup(self.board, self.players, self.edition, figures=figures))

    def _set_board(self, board: str) -> None:
        self.folder.figures(board, self.edition)
        self.board = board

    def paint(self, page: Page) -> None:
        page.bar(choices("board", board_names(self.folder), self.board, self._set_board))
        editions = choices(
            "edition", {name: nouns.noun(name) for name in EDITIONS}, self.edition, partial(setattr, self, "edition")
        )
        counts = {n: tn("{n} player", "{n} players", n) if n == 2 else str(n) for n in PLAYER_COUNTS}
        page.bar([*editions, *choices("count", counts, self.players, partial(setattr, self, "players"))])


class QuickCard(Sheet):
    def __init__(self) -> None:
        super().__init__()
        self.chooser, self.step = Chooser(self), 1

    def heading(self) -> str:
        return t("Quick reference")

    def help(self) -> None:
        self.app.show_rules(self.chooser.game().position.rules)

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
