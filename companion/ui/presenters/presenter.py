"""Power Grid's presenter. Other games replace what differs."""

from collections.abc import Callable, Mapping
from typing import ClassVar, TypeVar

from msgspec.structs import replace

from companion.advice.ahead import Ahead, to_next_choice
from companion.advice.census import Census, census, unknown_parts
from companion.components.decks import own_deck_name
from companion.engine.guesses import of_kinds
from companion.engine.income import capacity
from companion.engine.position import Player, Position
from companion.saves.own_box import OwnBox
from companion.ui import pieces
from companion.ui.cells.grid import Grid
from companion.ui.desks.auction import BidDesk, ChooseDesk
from companion.ui.desks.building import BuildDesk
from companion.ui.desks.desk import Desk, DeskHost
from companion.ui.desks.draw import DrawDesk
from companion.ui.desks.fuel import fuel_desk
from companion.ui.desks.own_turns import own_desk
from companion.ui.desks.power import RunDesk
from companion.ui.desks.result import ResultDesk
from companion.ui.desks.scrap import ScrapDesk
from companion.ui.kit.blocks import Blocks, Section
from companion.ui.kit.game_blocks import MarketTrack, Tracks
from companion.ui.kit.text import Text
from companion.ui.pieces import PiecePresenter
from companion.ui.tracks import fuel_track
from companion.words import guesses, nouns
from companion.words.language import t

DeskMaker = Callable[[DeskHost, str], Desk]


C = TypeVar("C")


def following(kept: Mapping[int, C], before: Mapping[int, C], now: Mapping[int, C]) -> dict[int, C]:
    """Returns the box's cards, `kept`, with the changes that a game's cards had from `before` to `now`."""
    cards = {number: card for number, card in kept.items() if number in now or before.get(number) != card}
    return dict(sorted((cards | {number: card for number, card in now.items() if before.get(number) != card}).items()))


class Presenter(PiecePresenter):
    desks: ClassVar[Mapping[str, DeskMaker]] = {
        "choose": ChooseDesk,
        "bid": BidDesk,
        "scrap": ScrapDesk,
        "draw": DrawDesk,
        "buy": fuel_desk,
        "build": BuildDesk,
        "run": RunDesk,
    }
    """By the kind of turn."""
    calculators: ClassVar[tuple[str, ...]] = (
        "routes",
        "budget",
        "fuel",
        "plants",
        "deck",
        "forecast",
        "charts",
        "tables",
    )
    has_hints: ClassVar[bool] = True
    grid: ClassVar[type[Grid]] = Grid

    def desk(self, host: DeskHost, name: str) -> Desk:
        due = self.position.due
        return self.desks.get(due.kind, own_desk)(host, name) if due else ResultDesk(host, name)

    def census(self) -> Census:
        return census(self.position)

    def ahead(self) -> Ahead:
        """Returns the position that the calculators work from."""
        return to_next_choice(self.position)

    def capacity(self, name: str) -> int | None:
        return None if "plants" in self.position.players[name].unknown else capacity(self.position, name)

    def running_costs(self) -> str:
        """Returns the name of what players pay for to run their plants."""
        return t("Fuel")

    def holdings_title(self) -> str:
        return t("Plants and fuel")

    def holdings(self, name: str, player: Player) -> tuple[Text, Text]:
        """Gives the player's cards, and what runs them."""
        cards: Text = "?" if "plants" in player.unknown else self.faces(player.plants)
        return cards, "?" if "fuel" in player.unknown else pieces.heap(player.fuel)

    def supplies(self, marked: Mapping[tuple[str, str], int], *, is_refill: bool) -> Blocks:
        """Gives the fuel markets. `marked` counts the tokens to add or to take, by market and fuel."""
        position = self.position
        markets, supply = position.rules.figures.board.fuel, position.supply()
        is_counted = not any(id.startswith("fuel") for id in unknown_parts(position))
        mark = guesses.mark(position, *of_kinds(position.guessed, "fuel", "fuel-market", "neutral-fuel"))

        def track(market: str, fuel: str) -> MarketTrack:
            spare = t("{count} spare", count=f"{supply.of(fuel)}{mark}" if is_counted else "?")
            shown = fuel_track(position, market, fuel, marked.get((market, fuel), 0), is_refill=is_refill)
            return shown._replace(note=spare)

        groups = [
            Tracks(
                [track(market, fuel) for fuel in position.rules.figures.fuels if fuel in sold],
                nouns.noun(market) if len(markets) > 1 else "",
            )
            for market, sold in markets.items()
        ]
        return [Section("", groups)]

    def remember(self, box: OwnBox, before: Position) -> None:
        """Keeps what the table has described since `before` for its next game, and forgets what it has taken back."""
        if self.position.cards is before.cards:
            return
        name = own_deck_name(self.position.rules.figures)
        if name is not None and (deck := box.decks().get(name)):
            box.set_deck(replace(deck, plants=following(deck.plants, before.cards, self.position.cards)))
