"""Outpost's own steps: the few figures that are needed at once, and this game's cost tiles."""

from collections.abc import Iterable
from functools import partial
from random import Random

from companion.outpost.assemble import deal_tiles
from companion.ui.box.outpost import paint_essentials
from companion.ui.kit.pads import after_typing, digit_keys
from companion.ui.kit.page import Key, Page
from companion.ui.kit.sheet import Sheet, choices
from companion.ui.kit.text import Span
from companion.ui.setup.checklist import ChecklistStep
from companion.ui.setup.draft import Draft, Step
from companion.words import nouns
from companion.words.language import t


class BoxStep(Step):
    def heading(self) -> str:
        return t("Figures from your box")

    def paint(self, page: Page) -> None:
        draft = self.draft
        own = draft.folder.outpost()
        if draft.box.invented:
            page.say(t(nouns.SOURCES["invented"]), "bold")
        if not draft.practice_set:
            paint_essentials(page, self, own, len(draft.seats))
        if draft.practice_set or own.cities:
            page.label(t("Map"))
            ways = {True: t("With the map"), False: t("We give the link costs")}
            page.keys(choices("map", ways, draft.use_map, partial(setattr, draft, "use_map")))

    def following(self) -> Sheet:
        draft = self.draft
        return TilesStep(draft) if draft.box.labour and draft.box.pairs(len(draft.seats)) else ChecklistStep(draft)


class TilesStep(Step):
    """One tap a link where the box lists its tiles; otherwise a number and Enter."""

    def __init__(self, draft: Draft) -> None:
        super().__init__(draft)
        self.box, self.digits = draft.box, ""
        self.pairs = self.box.pairs(len(draft.seats))
        self.can_deal = len(self.box.tiles) >= len(self.pairs)
        if self.can_deal and (self.box.invented or draft.options.seed is not None):
            self._deal()
        self._advance()

    def heading(self) -> str:
        return t("Cost tiles")

    def _advance(self) -> None:
        self.pair = next((pair for pair in self.pairs if pair not in self.draft.tiles), None)

    def _deal(self) -> None:
        self.draft.tiles = dict(deal_tiles(self.box, len(self.draft.seats), Random(self.draft.options.seed)))
        self._advance()

    def _lay(self, cost: int) -> None:
        assert self.pair
        self.draft.tiles[self.pair], self.digits = cost, ""
        self._advance()

    def typed(self, letter: str) -> None:
        self.digits = after_typing(self.digits, letter, 3)

    def paint(self, page: Page) -> None:
        if self.pair:
            page.say(["–".join(self.pair), Span(f"  {self.digits or '?'}", "bold accent")], "bold")
            if self.box.tiles:
                page.keys(
                    Key(f"tile:{cost}", str(cost), partial(self._lay, cost)) for cost in sorted(set(self.box.tiles))
                )
            else:
                digit_keys(page, self.typed)
            page.gap()
        tiles, pick = self.draft.tiles, self.setter("pair")
        page.keys(
            Key(f"pair:{a}:{b}", f"{a}–{b} {tiles.get((a, b), '?')}", partial(pick, (a, b)), on=(a, b) == self.pair)
            for a, b in self.pairs
        )

    def actions(self) -> Iterable[Key]:
        if self.can_deal:
            yield Key("deal", t("The app deals"), self._deal, "d")
        if self.pair:
            yield Key("ok", t("OK"), partial(self._lay, int(self.digits)) if self.digits else None, primary=True)
        else:
            yield from super().actions()

    def following(self) -> Sheet:
        return ChecklistStep(self.draft)
