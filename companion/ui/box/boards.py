"""Every board's figures, how well each is sourced, and correcting those that differ in your printing."""

from collections.abc import Iterable
from functools import partial

from msgspec.structs import replace

from companion.components.figures import EDITIONS, PLAYER_COUNTS
from companion.components.patch import Patch, Refill
from companion.ui.board.map import MapView, Marks
from companion.ui.board.split import stage_and_desk
from companion.ui.box.links import LinksSheet
from companion.ui.box.outpost import OutpostBox
from companion.ui.home.boards import board_names
from companion.ui.kit.frame import Frame
from companion.ui.kit.pads import Counts
from companion.ui.kit.page import Key, Page
from companion.ui.kit.sheet import Notice, Sheet, choices
from companion.words import nouns
from companion.words.language import t


class Boards(Sheet):
    edition = EDITIONS[0]

    def heading(self) -> str:
        return t("Your own box")

    def paint(self, page: Page) -> None:
        folder = self.app.folder
        page.keys(
            choices("edition", {name: nouns.noun(name) for name in EDITIONS}, self.edition, self.setter("edition"))
        )
        page.title(t("Board"))
        keys = [
            Key(f"board:{key}", name, self.opener(BoardSheet, key, self.edition))
            for key, name in board_names(folder).items()
        ]
        page.keys([*keys, Key("board:outpost", t("Outpost"), self.opener(OutpostBox))], 4)
        page.gap()
        page.label(t("Corrections count for new games. A saved game keeps the figures that it was played with."))
        if not self.app.served:
            page.label(t("Your own boards go in {folder}", folder=folder.path / "boards"))


class BoardSheet(Sheet):
    def __init__(self, board: str, edition: str) -> None:
        super().__init__()
        self.key, self.map, self.players = (board, edition), MapView(), 4
        self.name = self.app.folder.printed(board, edition).board.name

    def heading(self) -> str:
        return f"{nouns.noun(self.name)} · {nouns.noun(self.key[1])}"

    def _set_refill(self, market: str, fuel: str, steps: list[int]) -> None:
        patch = self.app.folder.patch(*self.key)
        refill = Refill(market, fuel, self.players, (steps[0], steps[1], steps[2]))
        self.app.folder.set_patch(*self.key, replace(patch, refills=(*patch.refills, refill)))

    def _reset(self) -> None:
        folder = self.app.folder
        undo = Key("restore", t("Undo"), partial(folder.set_patch, *self.key, folder.patch(*self.key)), "u")
        folder.set_patch(*self.key, Patch())
        self.app.notice = Notice(t("Your corrections are gone."), keys=(undo,))

    def actions(self) -> Iterable[Key]:
        patched = self.app.folder.patch(*self.key) != Patch()
        return [Key("reset", t("Reset"), self._reset if patched else None)]

    def lay_out(self, frame: Frame) -> None:
        self.chrome(frame)
        stage, side = stage_and_desk(frame)
        board, patch = self.app.folder.figures(*self.key).board, self.app.folder.patch(*self.key)
        changed = [link.a for link in patch.links] + board.missing_links()
        self.map.paint(frame, stage, board, Marks(lambda city: self.app.open(LinksSheet(*self.key, city)), lit=changed))
        page = frame.page(side.width - 2, "panel")
        page.say(t("Tap a city to correct its links."), "bold")
        for kind, label in (("links", t("Links")), ("fuel", t("Fuel"))):
            page.label(f"{label}: {t(nouns.SOURCES[board.sources.get(kind, 'own')])}")
        for link in {(each.a, each.b): each for each in patch.links}.values():
            page.say(f"{link.a}–{link.b}: {t('no link') if link.cost is None else link.cost}", "accent")
        page.title(t("Refill, by players"))
        page.keys(choices("count", {n: str(n) for n in PLAYER_COUNTS}, self.players, self.setter("players")))
        for market, tracks in board.fuel.items():
            page.label(nouns.noun(market))
            for fuel, track in tracks.items():
                steps = track.refill[self.players]
                values = [(t("Step {step}", step=step), count) for step, count in enumerate(steps, 1)]
                edit = self.opener(Counts, nouns.noun(fuel), partial(self._set_refill, market, fuel), values)
                page.keys([Key(f"refill:{market}:{fuel}", f"{nouns.noun(fuel)} {' / '.join(map(str, steps))}", edit)])
                page.label(" ".join(map(str, track.prices)))
        frame.pane("desk", page, side)
