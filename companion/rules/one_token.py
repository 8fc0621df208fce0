"""India's fuel phase: one token a turn, round and round, up to a price that depends on the Step."""

from collections.abc import Iterable, Mapping
from typing import ClassVar

from msgspec.structs import replace

from companion.components.fuel import NO_FUEL, Figure
from companion.components.text import N_
from companion.engine.facts import Objection, allows
from companion.engine.fuel_market import choose_market, prices
from companion.engine.moves import Buy, Move
from companion.engine.passage import Passage
from companion.engine.play import apply
from companion.engine.position import Position
from companion.engine.rule import Rule
from companion.engine.ruleset import Ruleset, Terms
from companion.engine.setup import Setup
from companion.engine.table import Table

TOO_MANY = Objection("fuel.one-token", N_("Fuel is bought one token a turn here, not {count}."))
TOO_DEAR = Objection(
    "fuel.price-cap", N_("The next {kind} costs {price}. In Step {step} nothing above {cap} can be bought.")
)


class OneToken(Rule, frozen=True):
    """`caps` are the highest prices in Steps 1 and 2."""

    caps: tuple[Figure, Figure]

    title: ClassVar[str] = N_("One token a turn")
    wording: ClassVar[Mapping[str, str]] = {
        "buy": N_("{player} buys one token, or stops"),
        "coach/buy": N_(
            "Buy one token a turn, round and round, as far as your plants can store it. Whoever buys nothing "
            "is out for this phase."
        ),
        "card/fuel/buying": N_(
            "We buy one token a turn, round and round, and the last player starts. Whoever buys nothing is out. The dearest tokens cannot be bought before Step 3."
        ),
    }

    def terms(self, setup: Setup, usual: Terms) -> Terms:
        return replace(usual, tokens_a_turn=1)

    def token_prices(self, position: Position, buyer: str, fuel: str, usual: tuple[int, ...]) -> tuple[int, ...]:
        if position.step == 3:
            return usual
        return tuple(price for price in usual if price <= self.caps[position.step - 1])

    def check_purchase(self, position: Position, move: Buy) -> None:
        if sum(move.fuel) > 1:
            raise TOO_MANY(count=sum(move.fuel))
        market = choose_market(position, move.market)
        for fuel, _ in move.fuel.named():
            listed = prices(position, market, fuel)
            if listed and not self.token_prices(position, move.player, fuel, listed):
                raise TOO_DEAR(kind=fuel, price=listed[0], step=position.step, cap=self.caps[position.step - 1])

    def fuel_bought(self, table: Table, move: Buy) -> None:
        if any(move.fuel):
            table.set(waiting=(*table.now.waiting, move.player))

    def forced_move(self, position: Position) -> Move | None:
        if position.due is None or position.due.kind != "buy":
            return None
        name = position.due.players[0]
        if position.players[name].unknown - {"money"} or position.unknown - {"round"}:
            return None
        if f"plants:{name}" in position.guessed:
            return None
        tokens = (
            Buy(name, NO_FUEL.having(fuel, 1), market)
            for fuel in position.rules.figures.fuels
            for market in position.fuel
        )
        return None if any(allows(apply, position, move) for move in tokens) else Buy(name)

    def help(self, rules: Ruleset) -> Iterable[Passage]:
        text = N_(
            "Fuel is bought one token a turn, in reverse order, round and round. Whoever buys nothing is out for the "
            "phase. The app does that for a player who can buy no more."
        )
        yield Passage(
            "fuel",
            text,
            "fuel.one-token",
            rank=1,
            question=N_("How many tokens may I buy at once?"),
            also="in one go, 2 tokens, 3 coal, multiple, one at a time, how is fuel bought, buying fuel work, "
            "several, per turn, come back after passing, pass on fuel and come back in, take turns buying "
            "single fuel, one fuel at a time",
        )
        text = N_("A token that costs more than {first} in Step 1, or more than {second} in Step 2, cannot be bought.")
        yield Passage(
            "fuel",
            text,
            "fuel.price-cap",
            {"first": self.caps[0], "second": self.caps[1]},
            question=N_("Which fuel prices are closed?"),
            also="can't buy, too expensive, not allowed to buy coal, price cap, price limit, maximum price, "
            "expensive fuel, fuel in step 1, fuel in step 2, spaces available, only buy cheap fuel, fuel "
            "restricted",
        )
