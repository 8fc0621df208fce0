"""A new game while it is being set up, and the steps that ask for it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass, field

from msgspec.structs import replace

from companion.components.figures import Figures
from companion.engine.setup import COLOURS, HouseRules, Setup
from companion.outpost.assemble import OUTPOST, outpost_setup
from companion.outpost.box import Box, practice_box
from companion.record.headers import Seating
from companion.saves.folder import Folder
from companion.saves.history import Level, Options
from companion.ui.kit.page import Key
from companion.ui.kit.sheet import Sheet
from companion.words import nouns
from companion.words.language import t


@dataclass(eq=False)
class Seat:
    colour: str
    typed: str = ""
    bot: Level | None = None

    @property
    def name(self) -> str:
        return self.typed or nouns.noun(self.colour)


@dataclass
class Draft:
    folder: Folder
    mid_game: bool = False
    board: str = "germany"
    edition: str = "classic"
    variant: str | None = None
    seats: list[Seat] = field(default_factory=lambda: [Seat(colour) for colour in COLOURS[:4]])
    order: list[Seat] = field(default_factory=list)
    regions: tuple[str, ...] = ()
    market: tuple[int, ...] = ()
    house_rules: HouseRules = field(default_factory=HouseRules)
    options: Options = field(default_factory=Options)
    practice_set: bool = False
    use_map: bool = True
    tiles: dict[tuple[str, str], int] = field(default_factory=dict)

    @property
    def is_outpost(self) -> bool:
        return self.board == OUTPOST

    @property
    def figures(self) -> Figures:
        return self.folder.figures(self.board, self.edition)

    @property
    def box(self) -> Box:
        box = practice_box() if self.practice_set else self.folder.outpost()
        return box if self.use_map else box.without_map()

    @property
    def ordered(self) -> list[Seat]:
        """Those who were tapped first, and then the others by seat."""
        return [seat for seat in dict.fromkeys((*self.order, *self.seats)) if seat in self.seats]

    def resize(self, count: int) -> None:
        spare = [Seat(colour) for colour in COLOURS if colour not in {seat.colour for seat in self.seats}]
        self.seats = (self.seats + spare)[:count]

    def final_options(self) -> Options:
        bots = {seat.name: seat.bot for seat in self.seats if seat.bot and not self.is_outpost}
        return replace(self.options, bots=bots)

    def setup(self) -> Setup:
        seating: Seating = {
            "players": tuple(seat.name for seat in self.seats),
            "colours": tuple(seat.colour for seat in self.seats),
            "order": tuple(seat.name for seat in self.ordered),
            "house_rules": self.house_rules,
            "mid_game": self.mid_game,
        }
        if self.is_outpost:
            box = self.box
            tiles = {pair: self.tiles[pair] for pair in box.pairs(len(self.seats)) if pair in self.tiles}
            return outpost_setup(box, tiles, **seating)
        return Setup(
            figures=self.figures,
            board=self.board,
            edition=self.edition,
            variant=self.variant,
            regions=self.regions,
            market=self.market,
            **seating,
        )


class Step(Sheet, ABC):
    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self.draft = draft

    @abstractmethod
    def following(self) -> Sheet:
        """Raises `Refusal` if this step is not settled."""

    def actions(self) -> Iterable[Key]:
        return [Key("next", t("Next"), lambda: self.app.open(self.following()), primary=True)]
