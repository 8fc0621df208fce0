"""Desks for the turns that rules add: one for each kind of thing that such a move can take."""

from functools import partial
from typing import ClassVar

from companion.advice.history import paid_out
from companion.advice.verdict import judge
from companion.components.text import N_
from companion.engine.moves import Move, PlayerMove, value_of
from companion.engine.own_turns import own_turn
from companion.ui.board.marks import Marks
from companion.ui.desks.desk import Desk, Host
from companion.ui.kit.drafting import Kinds
from companion.ui.kit.pads import toggled
from companion.ui.kit.page import Key, Page
from companion.words.language import worded_for


class OwnDesk(Desk):
    def answer(self, value: object) -> PlayerMove:
        turn = own_turn(self.position)
        assert turn
        return turn.move(self.name, value)

    def label(self, key: str, usual: str) -> str:
        assert self.position.due
        return worded_for(self.position.rules, f"{key}/{self.position.due.kind}", usual)


class PlantsDesk(OwnDesk):
    drafted: ClassVar[Kinds] = {"plants": tuple[int, ...]}

    def prepare(self) -> None:
        self.plants = self.options if self.host.suggests else ()

    def recall(self, move: Move) -> None:
        if type(move) is type(self.answer(())):
            self.plants = value_of(move)

    def _toggle(self, plant: int) -> None:
        self.plants = tuple(sorted(toggled(self.plants, plant)))

    def paint(self, page: Page) -> None:
        page.keys(
            Key(
                f"plant:{plant}",
                self.host.faces.described(plant),
                partial(self._toggle, plant),
                on=plant in self.plants,
            )
            for plant in self.options
        )

    def paint_confirm(self, page: Page) -> None:
        move, nothing = self.answer(self.plants), self.label("decline", N_("Nothing"))
        if not self.plants:
            page.keys([self.commit(nothing, move)])
            return
        own = [job for job in judge(self.position, move).chores if job.facts.get("player") == self.name]
        label = self.label("confirm", N_("OK")).format(amount=abs(paid_out(own[:1])[self.name]))
        page.bar([self.other("pass", nothing, self.answer(()), "p"), self.commit(label, move)])


class CityDesk(OwnDesk):
    wants_map = True

    @property
    def cities(self) -> tuple[str, ...]:
        return self.position.due.cities if self.position.due else ()

    def _choose(self, city: str) -> None:
        self.host.submit(self.answer(city))

    def marks(self) -> Marks:
        return Marks(self._choose, dim=set(self.position.rules.network.links) - set(self.cities))

    def paint(self, page: Page) -> None:
        page.keys(Key(f"list:{city}", city, partial(self._choose, city)) for city in self.cities)


class NumberDesk(OwnDesk):
    def paint(self, page: Page) -> None:
        assert self.position.due
        numbers = range(self.position.due.low, self.position.due.high + 1)
        page.keys(Key(f"number:{n}", str(n), partial(self.host.submit, self.answer(n))) for n in numbers)


def own_desk(host: Host, name: str) -> Desk:
    turn = own_turn(host.view.position)
    assert turn
    desks: dict[str, type[Desk]] = {"plants": PlantsDesk, "city": CityDesk, "number": NumberDesk}
    return desks[turn.form.takes](host, name)
