"""Recharged's discount token."""

from collections.abc import Iterable
from typing import Any, ClassVar

from msgspec.structs import replace

from companion.components.text import N_
from companion.engine.catching_up import part
from companion.engine.facts import TO_THE_BOX, ChoreKind
from companion.engine.memo import Memo
from companion.engine.moves import Correction, SetPlantMarket, SetTurn
from companion.engine.passage import Passage
from companion.engine.plant_market import ask_draw, take
from companion.engine.position import Position
from companion.engine.rule import Rule
from companion.engine.ruleset import Ruleset, Terms
from companion.engine.setup import Setup
from companion.engine.table import Table

TOKEN = Memo[int | None]("discount", N_("The discount token"), "plant", None, each_round=True, phases=("auction",))


class Discount(Rule, frozen=True):
    """With `buyer_stays`, whoever buys the discounted plant may buy another in the same phase."""

    buyer_stays: bool = False

    title: ClassVar[str] = N_("Discount")
    memos: ClassVar[tuple[Memo[Any], ...]] = (TOKEN,)
    DISCOUNT = ChoreKind("discount", N_("Put the discount token on plant {plant}"))
    DISCOUNT_ENDS = ChoreKind(
        "discount", N_("Plant {plant} was not sold at its discount: it goes in the box"), sends=TO_THE_BOX
    )
    UNDERCUT = ChoreKind(
        "discount",
        N_("Plant {plant} is below {discounted}: it goes in the box, and the discount token comes off"),
        sends=TO_THE_BOX,
        besides=N_("Take the discount token off"),
    )
    STAYS = ChoreKind("discount", N_("{player} may buy another plant in this phase"))

    def terms(self, setup: Setup, usual: Terms) -> Terms:
        return replace(usual, buyer_may_stay=self.buyer_stays)

    def phase_opens(self, table: Table) -> None:
        if table.now.phase != "auction":
            return
        plants = table.now.plants_in_market
        TOKEN.set(table, plants[0] if plants else None)
        if plants:
            table.tell(self.DISCOUNT, plant=plants[0])

    def minimum_bid(self, position: Position, plant: int, usual: int) -> int:
        return 1 if plant == TOKEN.of(position) else usual

    def must_buy(self, position: Position, name: str, usual: bool) -> bool:
        return False if self.buyer_stays and position.players[name].plants else usual

    def plant_taken(self, table: Table, plant: int, buyer: str | None) -> None:
        now = table.now
        if plant != TOKEN.of(now):
            return
        TOKEN.set(table, None)
        if self.buyer_stays and buyer:
            table.set(waiting=tuple(name for name in now.order if name == buyer or name in now.waiting))
            table.tell(self.STAYS, player=buyer)

    def card_drawn(self, table: Table, card: int) -> bool:
        discounted = TOKEN.of(table.now)
        if discounted is None or card > discounted:
            return False
        table.tell(self.UNDERCUT, plant=card, discounted=discounted)
        TOKEN.set(table, None)
        table.then(ask_draw)
        return True

    def auction_closes(self, table: Table) -> None:
        plant = TOKEN.of(table.now)
        TOKEN.set(table, None)
        if plant is not None and plant in table.now.market:
            take(table, plant)
            table.tell(self.DISCOUNT_ENDS, plant=plant)
            table.then(ask_draw)

    def corrected(self, table: Table, before: Position, move: Correction) -> None:
        """Moves the token after a correction.

        A catch-up puts it on the lowest plant, unless this auction is known to have lost it.
        """
        now = table.now
        joined = part(move, SetTurn) is not None and (before.round, before.phase) != (now.round, now.phase)
        new_market = part(move, SetPlantMarket) is not None and (TOKEN.of(before) or "market" in before.unknown)
        bought = any(TOKEN.of(before) in player.plants for player in now.players.values())
        if now.phase == "auction" and now.plants_in_market and (joined or (new_market and not bought)):
            TOKEN.set(table, now.plants_in_market[0])
        if now.phase != "auction" or TOKEN.of(table.now) not in now.market:
            TOKEN.set(table, None)

    def help(self, rules: Ruleset) -> Iterable[Passage]:
        text = N_(
            "As each auction phase opens, the lowest plant gets the discount token: its minimum bid is 1. If it is "
            "still unsold when the phase ends, it leaves and a card is drawn."
        )
        yield Passage(
            "discount",
            text,
            "auction.minimum-bid",
            key="discount",
            every_round=(1, 2, 3),
            also="discount token, minimum bid of 1, cheapest plant, unsold discounted plant",
        )
        text = N_(
            "While the token lies, a drawn plant lower than the discounted one leaves at once with the token, and another is drawn."
        )
        yield Passage(
            "discount",
            text,
            question=N_("What if a lower plant is drawn while the discount lies?"),
            also="smaller than the discounted",
        )
        if "unsold" not in rules.figures.rules and rules.setup.house_rules.unsold is None:
            text = N_("If nobody buys, only the discounted plant leaves the game, and one is drawn.")
            yield Passage("market", text, key="unsold", special=False)
        if self.buyer_stays:
            text = N_("Whoever buys the discounted plant stays in the phase, and may buy one more.")
            yield Passage(
                "discount",
                text,
                "auction.must-buy",
                key="one-plant",
                question=N_("May I buy two plants in a round?"),
                also="second plant, discounted plant",
            )
