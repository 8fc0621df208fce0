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
from companion.saves.group import known_group
from companion.saves.results import Result
from companion.saves.untracked import Placing, UntrackedGame
from companion.ui.kit.blocks import Beside, Blocks, Column, DataTable, Field, Fold, Item, Items, Keys, Section
from companion.ui.kit.drafting import Kinds
from companion.ui.kit.keys import Key
from companion.ui.kit.pads import Menu, NumberPad
from companion.ui.shell import Screen
from companion.ui.titles import TITLE_LIMIT
from companion.words import nouns
from companion.words.language import t

MOST_POWERED = 30
MOST_OFFERED = 24


class UntrackedResult(Screen):
    drafted: ClassVar[Kinds] = {"day": str, "board": str, "event": str, "name": str, "placings": list[Placing]}

    def __init__(self, event: str, results: Iterable[Result]) -> None:
        """Starts an empty result for today. It also offers the players of the earlier `results`, the latest first."""
        super().__init__()
        self._ranked = [each.player for result in results for each in result.people]
        self.day, self.board, self.event = date.today().isoformat(), board_head(BOARDS[0])["name"], event
        self.name = ""
        """The next player's, as it is being typed."""
        self.placings: list[Placing] = []

    def opened(self) -> None:
        merged = self.app.settings.merged
        names = (*known_group(self.app.folder, merged).colours, *(merged.get(name, name) for name in self._ranked))
        self.known = sorted(list({fold(name): name for name in names}.values())[:MOST_OFFERED], key=fold)

    def heading(self) -> str:
        return t("Add a result")

    def _date(self) -> str:
        try:
            return date.fromisoformat(self.day.strip()).isoformat()
        except ValueError:
            raise unreadable("header", "shape", key="date", example=date.today().isoformat()) from None

    def _add(self, name: str, powered: int) -> None:
        self.placings.append(Placing(name, len(self.placings) + 1, powered))
        self.name = ""

    def _is_placed(self, name: str) -> bool:
        return fold(name) in (fold(each.player) for each in self.placings)

    def _take_typed(self) -> None:
        """Adds the player whose name is typed. A known player keeps their spelling, so that they count once."""
        typed = plain_title(self.name)[:TITLE_LIMIT]
        self._ask_powered(next((name for name in self.known if fold(name) == fold(typed)), typed))

    def _known_players(self, label: str) -> Keys | None:
        keys = [
            Key(f"known:{name}", name, None if self._is_placed(name) else partial(self._ask_powered, name))
            for name in self.known
        ]
        return Keys(keys, "choice", label) if keys else None

    def _ask_powered(self, name: str) -> None:
        if not fold(name) or self._is_placed(name):
            self.app.say(t("Each player needs a name of their own."), "bad")
            return
        title = t("How many cities did {player} power?", player=name)
        self.app.open(NumberPad(title, partial(self._add, name), (0, MOST_POWERED)))

    def _toggle_tie(self) -> None:
        """Lets the last player share the place of the one before, or parts them again."""
        *_, before, last = self.placings
        self.placings[-1] = replace(last, place=len(self.placings) if last.place == before.place else before.place)

    def _save(self) -> None:
        game = UntrackedGame(self._date(), self.board, plain_title(self.event)[:TITLE_LIMIT], (*self.placings,))
        self.app.folder.untracked.add({uuid4().hex: game})
        self.app.back()

    def _standings(self) -> Section:
        placings, keys = self.placings, list[Key]()
        rows = [[str(each.place), each.player, str(each.powered)] for each in placings]
        columns = [Column(t("Place")), Column(t("Player")), Column(t("Cities powered"), "figure")]
        label = t("The next player") if placings else t("The winner")
        if has_room := len(placings) < max(PLAYER_COUNTS):
            keys.append(Key("add", t("Add"), self._take_typed, icon="plus"))
        if len(placings) > 1 and placings[-1].powered == placings[-2].powered:
            keys.append(
                Key("tie", t("Shares the place"), self._toggle_tie, on=placings[-1].place == placings[-2].place)
            )
        if placings:
            keys.append(Key("remove", t("Remove the last"), placings.pop, tone="lesser"))
        asked = t("Somebody else") if self.known else label
        name = Field("name", asked, self.name, self.setter("name"), self._take_typed, placeholder=t("Name"))
        entering: Blocks = [self._known_players(label), name] if has_room else []
        return Section("", [DataTable(columns, rows) if rows else None, *entering, Keys(keys)])

    def _delete(self, key: str, game: UntrackedGame) -> None:
        self.app.folder.untracked.remove(key)
        self.app.offer_undo(t("Deleted."), partial(self.app.folder.untracked.add, {key: game}))

    def _earlier(self) -> Section | None:
        games = sorted(self.app.folder.untracked.all().items(), key=lambda pair: pair[1].date, reverse=True)
        items = []
        for place, (key, game) in enumerate(games, 1):
            players, detail = (
                nouns.listed(each.player for each in game.placings),
                f"{game.date} · {nouns.noun(game.board)}",
            )
            name = f"{t('Delete')}: {place}. {detail}"
            delete = Key(f"delete:{key}", t("Delete"), partial(self._delete, key, game), tone="danger", name=name)
            items.append(Item(players, "trophy", detail=detail, keys=[delete]))
        return Section("", [Fold("earlier", t("Results that were added before"), [Items(items)])]) if items else None

    def body(self) -> Blocks:
        boards = {name: nouns.noun(name) for name in (board_head(board)["name"] for board in BOARDS)}
        board = Key(
            "board", boards[self.board], self.opener(Menu, t("Board"), self.setter("board"), boards), icon="map"
        )
        fields = [
            Field("day", t("Date"), self.day, self.setter("day")),
            Field("event", t("Event"), self.event, self.setter("event")),
        ]
        return [self._standings(), Section("", [Keys([board], "choice", t("Board")), Beside(fields)]), self._earlier()]

    def actions(self) -> Iterable[Key]:
        return [Key("save", t("Save"), self._save if len(self.placings) >= min(PLAYER_COUNTS) else None, primary=True)]
