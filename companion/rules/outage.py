"""India's power: everyone must power all that they can, and too much building causes an outage."""

from collections.abc import Iterable, Mapping
from typing import Any, ClassVar

from companion.components.fuel import Figure
from companion.components.text import N_, Sentence, sentence
from companion.engine.facts import ChoreKind
from companion.engine.income import can_power
from companion.engine.memo import Memo
from companion.engine.moves import Correction
from companion.engine.passage import Passage
from companion.engine.position import Position
from companion.engine.rule import Rule
from companion.engine.ruleset import Ruleset
from companion.engine.table import Table

BUILT = Memo(
    "built",
    N_("Houses built in this round"),
    "number",
    0,
    bears_on=("money",),
    each_round=True,
    prices="income",
    question=N_("How many houses do the others build in this round?"),
)


class Outage(Rule, frozen=True):
    """An outage comes when more than `houses_each` houses for each player are built in a round."""

    houses_each: Figure
    loss: Figure

    title: ClassVar[str] = N_("Outages")
    wording: ClassVar[Mapping[str, str]] = {
        "coach/run": N_(
            "You are paid for the cities that you both own and power. Here you must power as many as your "
            "plants and fuel allow."
        ),
        "card/income/outage": N_(
            "Here you must power all that you can. If we build too many houses in one round, an outage cuts that round's incomes."
        ),
    }
    memos: ClassVar[tuple[Memo[Any], ...]] = (BUILT,)
    OUTAGE = ChoreKind("income", N_("Outage: everyone's income falls by {loss} for each of their cities"), "headline")

    def _limit(self, rules: Ruleset) -> int:
        return self.houses_each * len(rules.setup.players)

    def _is_out(self, position: Position) -> bool:
        return BUILT.of(position) > self._limit(position.rules)

    def phase_opens(self, table: Table) -> None:
        if table.now.phase == "auction":
            BUILT.set(table, 0)

    def house_built(self, table: Table, name: str, city: str, anew: bool) -> None:
        BUILT.set(table, BUILT.of(table.now) + 1)
        if BUILT.of(table.now) == self._limit(table.rules) + 1:
            table.tell(self.OUTAGE, loss=self.loss)

    def house_taken_back(self, table: Table) -> None:
        BUILT.set(table, max(0, BUILT.of(table.now) - 1))

    def least_powered(self, position: Position, name: str, usual: int) -> int:
        return can_power(position, name)

    def income(self, position: Position, name: str, usual: int) -> int:
        if not self._is_out(position):
            return usual
        return max(0, usual - self.loss * position.players[name].city_count)

    def pays_last_round(self, position: Position, usual: bool) -> bool:
        return usual or self._is_out(position)

    def corrected(self, table: Table, before: Position, move: Correction) -> None:
        if table.now.round != before.round:
            BUILT.set(table, 0)

    def status(self, position: Position) -> Iterable[Sentence]:
        text = N_("{count} houses built this round; more than {limit} cause an outage")
        yield sentence(text, count=BUILT.of(position), limit=self._limit(position.rules))

    def help(self, rules: Ruleset) -> Iterable[Passage]:
        text = N_("You must power as many of your cities as your plants and stored fuel allow.")
        yield Passage("income", text, "power.most", key="power-freely")
        text = N_(
            "The game ends after the building phase in which somebody reaches {end} cities. Income is paid only after an "
            "outage in that round. Whoever can power the most cities with their plants and stored fuel wins."
        )
        yield Passage("end", text, "game.over", key="end")
        text = N_(
            "If the players together build more than {limit} houses in a round, there is an outage: each income falls "
            "by {loss} for every city owned, but not below 0. After an outage in the last round, that income is still paid."
        )
        yield Passage(
            "income",
            text,
            facts={"limit": self._limit(rules), "loss": self.loss},
            every_round=(1, 2, 3),
            question=N_("What is an outage?"),
            also="blackout, power cut, too many houses, penalty, grid collapse, cities built in a round cause "
            "an outage, grid fails, overload, lose in an outage, outage in the last round, outage affects "
            "everyone, outage limit, how many houses before an outage, income negative",
        )
