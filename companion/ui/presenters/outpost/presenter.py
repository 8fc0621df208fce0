"""How an Outpost table looks."""

from collections.abc import Mapping
from typing import ClassVar

from msgspec.structs import replace

from companion.advice.ahead import Ahead
from companion.advice.census import Census
from companion.engine.position import Player, Position
from companion.outpost.building import site_owner
from companion.outpost.census import colony_census
from companion.outpost.colony import Colony, colony
from companion.outpost.words import card_words
from companion.saves.own_box import OwnBox
from companion.ui import pieces
from companion.ui.desks.auction import BidDesk, ChooseDesk
from companion.ui.kit.page import Page
from companion.ui.kit.text import Span, joined
from companion.ui.pieces import WORKER, Face
from companion.ui.presenters.outpost.cards import CardDrawDesk, DescribeDesk, MarkerDesk
from companion.ui.presenters.outpost.erecting import ErectDesk
from companion.ui.presenters.outpost.grid import OutpostGrid
from companion.ui.presenters.outpost.staffing import ArrangeDesk, CollectDesk
from companion.ui.presenters.presenter import DeskMaker, Presenter, following
from companion.words import nouns
from companion.words.language import t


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
    has_hints = has_review = pictures_holdings = False
    grid = OutpostGrid

    @staticmethod
    def shows(position: Position) -> bool:
        return isinstance(position, Colony)

    def face(self, number: int) -> Face:
        if (card := self.position.faces.get(number)) is None:
            return Face("grey", "?")
        if card.kind == "plant":
            return Face(card.kind, f"{card.workers}{WORKER}", f"→{card.powers}")
        if card.kind == "shelter":
            return Face(card.kind, f"⌂{card.places}")
        effects = {
            f"{WORKER}−{card.hiring}": card.hiring,
            f"→+{card.output}": card.output,
            f"€+{card.income}": card.income,
        }
        shown = [text for text, value in effects.items() if value]
        return Face(card.kind, "★", shown[0] if len(shown) == 1 and not card.text else "…")

    def describe(self, number: int) -> str:
        card = self.position.faces.get(number)
        return f"{nouns.noun(card.kind)}: {card_words(card)}" if card else "?"

    def site(self, city: str) -> tuple[str, list[Span]]:
        kind, owner = self.position.box.cities[city].site, site_owner(self.position, city)
        colour = self.position.rules.setup.colour(owner) if owner else "key"
        return kind, [Span("⌂" if kind == "shelter" else "ϟ", f"bold on {colour}")]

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

    def holdings(self, name: str, player: Player, *, long: bool) -> tuple[list[Span], list[Span]]:
        now = self.position
        tableau = now.tableaus[name]
        in_use = (*tableau.cards, *now.of_kind(player.plants, "technology"))
        cards = [self.chip(card) for card in in_use]
        cards += [Span(f"({card})", "muted") for card in player.plants if card not in in_use]
        needed = sum(now.faces[card].workers for card in tableau.cards)
        running = t(
            "plants {plants}, shelters {shelters}, workers {workers}",
            plants=f"{len(now.of_kind(tableau.cards, 'plant'))}/{tableau.plants}",
            shelters=f"{len(now.of_kind(tableau.cards, 'shelter'))}/{tableau.shelters}",
            workers=f"{tableau.housed + tableau.hired}/{needed}",
        )
        return joined(cards), [Span(running, "muted")]

    def paint_supplies(self, page: Page, marked: Mapping[tuple[str, str], int], *, airy: bool) -> None:
        page.label(f"{t('Labour market')} · {len(self.position.labour)}")
        page.say(pieces.track(self.position.box.labour, len(self.position.labour), "shelter", 9 * page.width))

    def remember(self, box: OwnBox, before: Position) -> None:
        now, old = self.position, colony(before)
        if now.box.invented or (now.faces, now.marker) == (old.faces, old.marker):
            return
        own = box.outpost()
        cards = following(own.cards, now.box.cards | dict(old.faces), now.box.cards | dict(now.faces))
        box.set_outpost(replace(own, cards=cards, marker=own.marker if now.marker == old.marker else now.marker))
