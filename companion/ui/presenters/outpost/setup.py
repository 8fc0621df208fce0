"""Setting Outpost up: the few figures that are needed at once, and this game's cost tiles."""

from collections.abc import Iterable
from functools import partial
from random import Random
from typing import ClassVar

import msgspec
from msgspec.structs import replace

from companion.engine.facts import Refusal
from companion.engine.ruleset import Ruleset
from companion.engine.setup import Setup
from companion.outpost.assemble import deal_tiles, outpost_setup, practice_setup
from companion.outpost.box import MONEY, Box, practice_box
from companion.record.options import Options
from companion.rules.assemble import start
from companion.saves.own_box import OwnBox
from companion.ui import screens
from companion.ui.drafts import Draft, Party, Step
from companion.ui.kit.blocks import Blocks, Emblem, Heading, Illustrated, Keys, Note, Paragraph, Section
from companion.ui.kit.drafting import Data, Kinds
from companion.ui.kit.keys import Key, choices
from companion.ui.kit.pads import after_typing, digit_keys
from companion.ui.kit.page import PageKind
from companion.ui.kit.text import Span
from companion.ui.presenters.outpost.box import essentials
from companion.ui.shell import Shell
from companion.words import nouns
from companion.words.language import t


class OutpostDraft(Draft):
    drafted: ClassVar[Kinds] = {"practice_set": bool, "use_map": bool, "practice_seed": int}

    def __init__(self, box: OwnBox, party: Party, board: str) -> None:
        super().__init__(box, party, board)
        self.practice_set, self.use_map, self.practice_seed = False, True, 0
        self.tiles: dict[tuple[str, str], int] = {}

    def save_draft(self) -> Data:
        return super().save_draft() | {"tiles": list(self.tiles.items())}

    def load_draft(self, data: Data) -> None:
        super().load_draft(data)
        self.tiles = dict(msgspec.convert(data["tiles"], list[tuple[tuple[str, str], int]]))

    @property
    def chosen_box(self) -> Box:
        box = practice_box() if self.practice_set else self.box.outpost()
        return box if self.use_map else box.without_map()

    def can_be_dealt(self) -> bool:
        return not self.party.mid_game and not self.practice_set and self.chosen_box.complete

    def final_options(self) -> Options:
        """Returns the game's options, with a seed for the practice set.

        Nobody owns its cards, so the app deals them.
        """
        is_dealt = self.practice_set and not self.party.mid_game
        return replace(super().final_options(), seed=self.practice_seed) if is_dealt else super().final_options()

    def printed_numbers(self) -> dict[str, int]:
        step2, end = self.chosen_box.thresholds(len(self.party.chairs))
        return {"money": MONEY, "step2": step2, "end": end}

    def _choose_set(self, app: Shell, is_practice: bool) -> None:
        self.practice_set, self.practice_seed = is_practice, app.dice.getrandbits(32)

    def edition_choice(self, app: Shell) -> Blocks:
        sets = {False: t("Your own box"), True: t("Outpost practice set")}
        return [
            Keys(choices("practice", sets, self.practice_set, partial(self._choose_set, app)), "choice", t("Edition")),
            Paragraph(t(nouns.SOURCES["invented" if self.chosen_box.invented else "own"]), "aside"),
        ]

    def own_step(self) -> str:
        return t("Figures")

    def open_own_steps(self, app: Shell) -> None:
        app.open(BoxStep(self))

    def rules(self) -> Ruleset:
        """Returns the rules of the chosen box, or those of the practice set while the box lacks a figure."""
        try:
            setup = outpost_setup(self.chosen_box.without_map(), {}, **self.seating())
        except Refusal:
            setup = practice_setup(len(self.party.chairs))
        return start(setup).position.rules

    def setup(self) -> Setup:
        box = self.chosen_box
        tiles = {pair: self.tiles[pair] for pair in box.pairs(len(self.party.chairs)) if pair in self.tiles}
        return outpost_setup(box, tiles, **self.seating())


class BoxStep(Step[OutpostDraft]):
    kind: ClassVar[PageKind] = "reading"

    def heading(self) -> str:
        return t("Figures from your box")

    def _map_choice(self) -> Section:
        draft, ways = self.draft, {True: t("With the map"), False: t("We give the link costs")}
        keys = choices("map", ways, draft.use_map, partial(setattr, draft, "use_map"))
        heading = Heading(
            t("Shall the app price the links?"), t("With the map, it finds the cheapest way to each city.")
        )
        return Section("", [Illustrated([Emblem("map")], [heading, Keys(keys, "choice")])])

    def body(self) -> Blocks:
        draft, own = self.draft, self.draft.box.outpost()
        return [
            Note(t(nouns.SOURCES["invented"]), "accent", title=t("Outpost practice set"))
            if draft.chosen_box.invented
            else None,
            None if draft.practice_set else Section("", essentials(self, own, len(draft.party.chairs))),
            self._map_choice() if draft.practice_set or own.cities else None,
        ]

    def proceed(self) -> None:
        box = self.draft.chosen_box
        if box.labour and box.pairs(len(self.draft.party.chairs)):
            self.app.open(TilesStep(self.draft))
        else:
            self.app.open(screens.ChecklistStep(self.draft))


class TilesStep(Step[OutpostDraft]):
    """One tap a link where the box lists its tiles; otherwise a number and Enter."""

    drafted: ClassVar[Kinds] = {"digits": str, "pair": tuple[str, str] | None}

    def __init__(self, draft: OutpostDraft) -> None:
        super().__init__(draft)
        self.box, self.digits = draft.chosen_box, ""
        self.pairs = self.box.pairs(len(draft.party.chairs))
        self.can_deal = len(self.box.tiles) >= len(self.pairs)

    def opened(self) -> None:
        """Tiles that were dealt or entered stay, when the table goes back a step and returns."""
        is_dealt = self.box.invented or self.draft.final_options().seed is not None
        if self.can_deal and is_dealt and not self.draft.tiles.keys() >= set(self.pairs):
            self._deal()
        self._advance()

    def heading(self) -> str:
        return t("Cost tiles")

    def _advance(self) -> None:
        self.pair = next((pair for pair in self.pairs if pair not in self.draft.tiles), None)

    def _deal(self) -> None:
        party, seed = self.draft.party, self.draft.final_options().seed
        dice = self.app.dice if seed is None else Random(seed)
        self.draft.tiles = dict(deal_tiles(self.box, len(party.chairs), dice))
        self._advance()

    def _lay(self, cost: int) -> None:
        assert self.pair
        self.draft.tiles[self.pair], self.digits = cost, ""
        self._advance()

    def typed(self, letter: str) -> None:
        self.digits = after_typing(self.digits, letter, 3)

    def _question(self, pair: tuple[str, str]) -> Section:
        tiles = [Key(f"tile:{cost}", str(cost), partial(self._lay, cost)) for cost in sorted(set(self.box.tiles))]
        heading = Heading(["–".join(pair), Span(f" {self.digits}", "accent")], label=t("Which tile lies here?"))
        return Section("", [heading, Keys(tiles, "numbers") if tiles else digit_keys(self.typed)])

    def body(self) -> Blocks:
        tiles, pick = self.draft.tiles, self.setter("pair")
        links = [
            Key(
                f"pair:{a}:{b}",
                [f"{a}–{b} ", Span(str(tiles.get((a, b), "?")), "accent")],
                partial(pick, (a, b)),
                on=(a, b) == self.pair,
            )
            for a, b in self.pairs
        ]
        return [self._question(self.pair) if self.pair else None, Section(t("Links"), [Keys(links, "choice")])]

    def actions(self) -> Iterable[Key]:
        if self.can_deal:
            yield Key("deal", t("The app deals"), self._deal, "d", tone="lesser", icon="dices")
        if self.pair:
            yield Key("ok", t("OK"), partial(self._lay, int(self.digits)) if self.digits else None, primary=True)
        else:
            yield from super().actions()

    def proceed(self) -> None:
        self.app.open(screens.ChecklistStep(self.draft))
