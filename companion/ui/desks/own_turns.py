"""Desks for the turns that rules add: one for each kind of thing that such a move can take."""

from functools import partial
from typing import ClassVar

from companion.advice.history import paid_out
from companion.advice.verdict import judge
from companion.components.card_ids import CardId
from companion.components.text import N_
from companion.engine.moves import Move, PlayerMove, value_of
from companion.engine.own_turns import own_turn
from companion.ui.desks.consequences import money_facts, played
from companion.ui.desks.desk import Desk, DeskHost
from companion.ui.kit.blocks import Blocks, Facts, Keys
from companion.ui.kit.drafting import Kinds
from companion.ui.kit.keys import Key
from companion.ui.kit.pads import toggled
from companion.ui.maps import Marks
from companion.words.language import t, worded_for


class OwnDesk(Desk):
    def answer(self, value: object) -> PlayerMove:
        turn = own_turn(self.position)
        assert turn
        return turn.move(self.name, value)

    def label(self, key: str, usual: str) -> str:
        assert self.position.due
        return worded_for(self.position.rules, f"{key}/{self.position.due.kind}", usual)


class PlantsDesk(OwnDesk):
    drafted: ClassVar[Kinds] = {"plants": tuple[CardId, ...]}

    def prepare(self) -> None:
        self.plants = self.options if self.host.suggests else ()

    def recall(self, move: Move) -> None:
        if type(move) is type(self.answer(())):
            self.plants = value_of(move)

    def _toggle(self, plant: int) -> None:
        self.plants = tuple(sorted(toggled(self.plants, plant)))

    def controls(self) -> Blocks:
        face = self.host.presenter.face
        keys = [
            Key(f"plant:{plant}", face(plant), partial(self._toggle, plant), on=plant in self.plants)
            for plant in self.options
        ]
        return [Keys(keys, "choice")]

    def confirmation(self) -> Blocks:
        move, nothing = self.answer(self.plants), self.label("decline", N_("Nothing"))
        if not self.plants:
            return [Keys([self.commit(nothing, move)])]
        own = [job for job in judge(self.position, move).chores if job.facts.get("player") == self.name]
        amount = paid_out(own[:1])[self.name]
        label = self.label("confirm", N_("OK")).format(amount=abs(amount))
        return [
            Facts(money_facts(self.position, self.name, 0, played(self.position, move))),
            Keys([self.other("pass", nothing, self.answer(()), "p")]),
            Keys([self.commit(label, move)]),
        ]


class CityDesk(OwnDesk):
    wants_map = True

    @property
    def cities(self) -> tuple[str, ...]:
        return self.position.due.cities if self.position.due else ()

    def _choose(self, city: str) -> None:
        self.host.submit(self.answer(city))

    def marks(self) -> Marks:
        return Marks(self._choose, dim=set(self.position.rules.network.links) - set(self.cities))

    def instruction(self) -> str:
        return t("Tap a city on the map")

    def controls(self) -> Blocks:
        return [Keys([Key(f"list:{city}", city, partial(self._choose, city)) for city in self.cities], "choice")]


class NumberDesk(OwnDesk):
    def controls(self) -> Blocks:
        assert self.position.due
        numbers = range(self.position.due.low, self.position.due.high + 1)
        keys = [Key(f"number:{n}", str(n), partial(self.host.submit, self.answer(n))) for n in numbers]
        return [Keys(keys, "numbers")]


def own_desk(host: DeskHost, name: str) -> Desk:
    turn = own_turn(host.view.position)
    assert turn
    desks: dict[str, type[Desk]] = {"plants": PlantsDesk, "city": CityDesk, "number": NumberDesk}
    return desks[turn.form.takes](host, name)
