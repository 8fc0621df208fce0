"""Recording the result of a game that was played without the app."""

from collections.abc import Iterable
from datetime import date
from functools import partial
from typing import ClassVar
from uuid import uuid4

from msgspec.structs import replace

from companion.components.figures import PLAYER_COUNTS
from companion.components.names import fold
from companion.components.tables import BOARDS, board_head
from companion.record.headers import plain_title
from companion.record.syntax import unreadable
from companion.saves.untracked import Placing, UntrackedGame
from companion.ui.kit.drafting import Kinds
from companion.ui.kit.pads import Menu, NumberPad, TextEntry
from companion.ui.kit.page import NARROWEST, Key, Page
from companion.ui.kit.text import fit
from companion.ui.shell import Screen
from companion.ui.titles import TITLE_LIMIT
from companion.words import nouns
from companion.words.language import t

MOST_POWERED = 30


class UntrackedResult(Screen):
    widest = 72
    drafted: ClassVar[Kinds] = {"day": str, "board": str, "event": str, "placings": list[Placing]}

    def __init__(self, event: str) -> None:
        super().__init__()
        self.day, self.board, self.event = date.today().isoformat(), board_head(BOARDS[0])["name"], event
        self.placings: list[Placing] = []

    def heading(self) -> str:
        return t("Add a result")

    def _set_day(self, typed: str) -> None:
        try:
            self.day = date.fromisoformat(typed.strip()).isoformat()
        except ValueError:
            raise unreadable("header", "shape", key="date", example=self.day) from None

    def _set_event(self, typed: str) -> None:
        self.event = plain_title(typed)[:TITLE_LIMIT]

    def _add(self, name: str, powered: int) -> None:
        self.placings.append(Placing(name, len(self.placings) + 1, powered))

    def _ask_powered(self, typed: str) -> None:
        name = plain_title(typed)[:TITLE_LIMIT]
        if not fold(name) or fold(name) in (fold(each.player) for each in self.placings):
            self.app.say(t("Each player needs a name of their own."), "bad")
            return
        title = t("How many cities did {player} power?", player=name)
        self.app.open(NumberPad(title, partial(self._add, name), (0, MOST_POWERED)))

    def _toggle_tie(self) -> None:
        """Lets the last player share the place of the one before, or parts them again."""
        *_, before, last = self.placings
        self.placings[-1] = replace(last, place=len(self.placings) if last.place == before.place else before.place)

    def _save(self) -> None:
        self.app.folder.untracked.add({uuid4().hex: UntrackedGame(self.day, self.board, self.event, (*self.placings,))})
        self.app.back()

    def _paint_placings(self, page: Page) -> None:
        rows = [[str(each.place), each.player, str(each.powered)] for each in self.placings]
        if rows:
            page.columns([t("Place"), t("Player"), t("Cities powered")], rows)
        label = t("Add the next player") if rows else t("Add the winner")
        add = self.opener(TextEntry, label, self._ask_powered) if len(rows) < max(PLAYER_COUNTS) else None
        can_tie = len(rows) > 1 and self.placings[-1].powered == self.placings[-2].powered
        page.keys(
            [
                Key("add", label, add, "a"),
                Key("tie", t("Shares the place"), self._toggle_tie if can_tie else None, "t"),
                Key("remove", t("Remove the last"), self.placings.pop if rows else None, "r"),
            ]
        )

    def _delete(self, key: str, game: UntrackedGame) -> None:
        self.app.folder.untracked.remove(key)
        self.app.offer_undo(t("Deleted."), partial(self.app.folder.untracked.add, {key: game}))

    def _paint_earlier(self, page: Page) -> None:
        if games := self.app.folder.untracked.all():
            page.title(t("Results that were added before"))
        for key, game in sorted(games.items(), key=lambda pair: pair[1].date, reverse=True):
            players = nouns.listed(each.player for each in game.placings)
            delete = Key(f"delete:{key}", t("Delete"), partial(self._delete, key, game))
            label = fit(f"{game.date} {nouns.noun(game.board)}: {players}", page.width - 2 * NARROWEST - 4)
            page.line([Key(f"result:{key}", label, None), delete], [0, 2 * NARROWEST], left=True)

    def paint(self, page: Page) -> None:
        boards = {name: nouns.noun(name) for name in (board_head(board)["name"] for board in BOARDS)}
        page.keys(
            [
                Key("day", self.day, self.opener(TextEntry, t("Date"), self._set_day, self.day), "d"),
                Key("board", boards[self.board], self.opener(Menu, t("Board"), self.setter("board"), boards), "b"),
                Key(
                    "event",
                    self.event or t("Event"),
                    self.opener(TextEntry, t("Event"), self._set_event, self.event),
                    "e",
                ),
            ]
        )
        self._paint_placings(page)
        self._paint_earlier(page)

    def actions(self) -> Iterable[Key]:
        return [Key("save", t("Save"), self._save if len(self.placings) >= min(PLAYER_COUNTS) else None, primary=True)]
