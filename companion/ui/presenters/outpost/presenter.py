"""How an Outpost table looks."""

from collections.abc import Iterator, Mapping
from typing import ClassVar

from msgspec.structs import replace

from companion.advice.ahead import Ahead
from companion.advice.census import Census
from companion.engine.position import Player, Position
from companion.outpost.building import site_owner
from companion.outpost.census import colony_census
from companion.outpost.colony import Colony, colony
from companion.saves.own_box import OwnBox
from companion.ui import pieces
from companion.ui.desks.auction import BidDesk, ChooseDesk
from companion.ui.kit.blocks import Blocks, Section
from companion.ui.kit.game_blocks import Tracks
from companion.ui.kit.text import Chip, Face, Icon, Span, Text, Token
from companion.ui.presenters.outpost.cards import CardDrawDesk, DescribeDesk, MarkerDesk
from companion.ui.presenters.outpost.erecting import ErectDesk
from companion.ui.presenters.outpost.faces import ICONS, WORKERS, describe_card, labour_track, outpost_face
from companion.ui.presenters.outpost.grid import OutpostGrid
from companion.ui.presenters.outpost.staffing import ArrangeDesk, CollectDesk
from companion.ui.presenters.presenter import DeskMaker, Presenter, following
from companion.words import nouns
from companion.words.language import t, tn


class OutpostPresenter(Presenter):
    position: Colony
    desks: ClassVar[Mapping[str, DeskMaker]] = {
        "choose": ChooseDesk,
        "bid": BidDesk,
        "draw": CardDrawDesk,
        "describe": DescribeDesk,
        "marker": MarkerDesk,
        "erect": ErectDesk,
        "arrange": ArrangeDesk,
        "collect": CollectDesk,
    }
    calculators = ("routes", "deck", "charts", "tables")
    has_hints = False
    grid = OutpostGrid

    def publication(self) -> pieces.Publication:
        # No source confirms its BoardGameGeek id, so BG Stats has only the name to go by.
        return pieces.Publication("Power Grid: Outpost", "power-grid-outpost")

    def card_face(self, number: int) -> Face:
        return outpost_face(number, self.position.described.get(number))

    def describe(self, number: int) -> str:
        return describe_card(self.position.described.get(number))

    def signs(self, city: str) -> Text:
        """Gives the kind of the city's site, and the letter of the player who has built on it."""
        kind, owner = self.position.box.cities[city].site, site_owner(self.position, city)
        site = Icon(ICONS[kind], nouns.noun(kind))
        if not owner:
            return site
        pawn = pieces.house(self.position.rules.setup, owner)
        return site, Chip(pawn.letter, pawn.colour)

    def caveat(self) -> str:
        return t("not the published components") if self.position.box.invented else ""

    def census(self) -> Census:
        return colony_census(self.position)

    def ahead(self) -> Ahead:
        return Ahead(self.position)

    def capacity(self, name: str) -> int | None:
        return self.position.output(name, self.position.tableaus[name].cards)

    def running_costs(self) -> str:
        return t("Workers")

    def holdings_title(self) -> str:
        return t("Cards and workers")

    def _free_slots(self, name: str) -> Iterator[str]:
        tableau = self.position.tableaus[name]
        if (free := tableau.plants - len(self.position.of_kind(tableau.cards, "plant"))) > 0:
            yield tn("room for {n} plant", "room for {n} plants", free)
        if (free := tableau.shelters - len(self.position.of_kind(tableau.cards, "shelter"))) > 0:
            yield tn("room for {n} shelter", "room for {n} shelters", free)

    def holdings(self, name: str, player: Player) -> tuple[Text, Text]:
        """Gives the cards in use, the numbers of those in reserve and the free slots, and then the workers."""
        now = self.position
        if "plants" in player.unknown:
            return "?", ""
        tableau = now.tableaus[name]
        in_use = (*tableau.cards, *now.of_kind(player.plants, "technology"))
        reserve = [self.chip(card) for card in player.plants if card not in in_use]
        free = [Span(nouns.listed(slots), "muted")] if (slots := list(self._free_slots(name))) else []
        count = tableau.housed + tableau.hired
        workers = Token("worker", count, tn("{n} worker", "{n} workers", count))
        return [*self.faces(in_use), *reserve, *free], workers if count else ""

    def supplies(self, marked: Mapping[tuple[str, str], int], *, is_refill: bool) -> Blocks:
        track = labour_track(self.position.box.labour, len(self.position.labour), marked.get(WORKERS, 0))
        return [Section("", [Tracks([track], t("Labour market"))])]

    def remember(self, box: OwnBox, before: Position) -> None:
        now, old = self.position, colony(before)
        if now.box.invented or (now.described, now.marker) == (old.described, old.marker):
            return
        own = box.outpost()
        cards = following(own.cards, now.box.cards | dict(old.described), now.box.cards | dict(now.described))
        box.set_outpost(replace(own, cards=cards, marker=own.marker if now.marker == old.marker else now.marker))
