"""The end: the winner, the standings and what decided them, the race, and keys to keep the result."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from companion.advice.pacing import Work, finished
from companion.engine.catching_up import PLAY_ON
from companion.engine.ending import can_play_on, final_standings, guessed_pieces, lacks_pieces, money_wanted
from companion.engine.moves import Confirm, Move
from companion.engine.position import Position, Standing
from companion.ui import pieces, screens
from companion.ui.desks.desk import Desk
from companion.ui.desks.money_pad import MoneyPad
from companion.ui.files import export
from companion.ui.keepsakes import bg_stats_link, decided_by, poster, standing_figures, the_race
from companion.ui.kit.lettering import say_large
from companion.ui.kit.page import Key, Page
from companion.ui.kit.search import Search, result_of
from companion.ui.kit.text import Text
from companion.ui.lines import paint_lines
from companion.ui.shell import LOG_PLAY, POSTER, Shell
from companion.words import guesses
from companion.words.language import t

FEWEST_CHART_ROWS = 5
SPELT_OUT_FROM = 34
"""Columns. With fewer, the standings have signs for headings."""


def paint_standings(page: Page, position: Position) -> None:
    def row(each: Standing) -> list[Text]:
        name = pieces.name_chip(position.rules.setup, each.player, min(24, max(10, page.width - 26)))
        return [[f"{each.place} ", name], *standing_figures(position, each)]

    say_large(page, decided_by(position), "bold accent")
    table = Page(page.width, replace(page.look, touch=False), page.paper)
    heads = [t("Powered"), t("Money"), t("Cities")] if page.width >= SPELT_OUT_FROM else ["ϟ", "€", "⌂"]
    table.columns(["", *heads], [row(each) for each in position.standings])
    page.append(table)


def paint_tie(
    page: Page, app: Shell, position: Position, names: Sequence[str], submit: Callable[[Move], object] | None
) -> None:
    """Asks for these players' money. A screen that may enter nothing has no `submit`."""

    def key(name: str) -> Key:
        ask = (lambda: app.open(MoneyPad(name, submit))) if submit else None
        return Key(f"money:{name}", pieces.name_chip(position.rules.setup, name), ask)

    page.say(t("They tie on cities powered, so money decides. Tap each name, and enter their money."), "bold accent")
    page.keys(map(key, names))


class ResultDesk(Desk):
    """The standings and the race, beside the final map. It first asks for whatever a place still depends on."""

    share_for_chores = 0.0

    def prepare(self) -> None:
        self.follow()

    def follow(self) -> None:
        self.standings = final_standings(self.position)
        # Pieces are checked against the players' rows, which the map would cover.
        self.wants_map = bool(self.standings)
        is_wanted = self.standings and self.host.app.served
        self._poster = Search(result_of(self._drawing()), at_once=False) if is_wanted else None

    def _drawing(self) -> Work[str]:
        return poster(self.host.view.game, self.host.faces, self.host.app.palette)

    def search(self) -> Search[Any] | None:
        return self._poster

    def _picture(self) -> str:
        """Gives the picture to share, or "" while it is being drawn."""
        return next(filter(None, self._poster.found), "") if self._poster else ""

    def for_the_page(self) -> dict[str, str]:
        keeper = self.host.app.keeper
        if not (keeper and self.standings):
            return {}
        view = self.host.view
        return {POSTER: self._picture(), LOG_PLAY: bg_stats_link(view.game, view.options, keeper.key, keeper.date)}

    def _paint_question(self, page: Page) -> None:
        host, position = self.host, self.position
        submit = host.submit if host.view.keeps_score else None
        if lacks_pieces(position):
            page.say(t("The result needs everyone's plants and fuel."), "bad")
            page.keys(filter(None, [host.correction_key(t("Enter them"))]))
        elif guessed := guessed_pieces(position):
            text = t(
                "The result rests on guesses. Check them against the table: {figures}", figures=guesses.figures(guessed)
            )
            page.say(text, "bold accent")
            agree = Key("guesses-right", t("That is right"), submit and partial(submit, Confirm(with_money=False)), "t")
            page.keys(filter(None, [agree, host.correction_key(t("Catch up"))]))
        else:
            paint_tie(page, host.app, position, money_wanted(position), submit)

    def paint(self, page: Page) -> None:
        if not self.standings:
            self._paint_question(page)
            return
        paint_standings(page, self.position)
        page.gap()
        page.label(t("Cities, round by round"))
        paint_lines(page, *the_race(self.host.view.game), max(FEWEST_CHART_ROWS, self.room - page.y - 1), legend=False)

    def _keepsake_keys(self) -> Iterator[Key]:
        """A page answers these by itself. A terminal writes the picture to a file, and has no BG Stats to open."""
        app = self.host.app
        share = (lambda: None) if app.served else partial(export, app, "result.svg", lambda: finished(self._drawing()))
        yield Key(POSTER, t("Share as a picture"), share, "" if app.served else "p")
        if app.served:
            yield Key(LOG_PLAY, t("Log in BG Stats"), lambda: None)

    def paint_confirm(self, page: Page) -> None:
        app, view = self.host.app, self.host.view
        if can_play_on(self.position) and view.keeps_score:
            page.say(t("Nobody has enough cities to end the game any more."), "bad")
            page.keys([self.confirm(t("Play on"), PLAY_ON)])
        elif self.standings:
            review = (lambda: app.open(screens.ReviewSheet(view))) if self.host.faces.has_review else None
            page.keys(
                [
                    Key("charts", t("Charts"), lambda: app.open(screens.ChartSheet(view)), "c"),
                    Key("review", t("Review"), review, "v"),
                ]
            )
            page.bar(self._keepsake_keys() if app.keeper else ())
