"""People bid aloud among themselves, and the computer players then answer the price that was reached."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import ClassVar

from companion.engine.setup import Setup
from companion.ui import pieces
from companion.ui.kit.blocks import Blocks, Keys, Paragraph, Section
from companion.ui.kit.drafting import Kinds
from companion.ui.kit.keys import Key, choices
from companion.ui.kit.pads import NumberPad, Question
from companion.words.language import t

PRICES = 20


class OwnAuction(Question[tuple[str, int]]):
    """Asks who has bid the most, and how much. No name means that they all pass."""

    drafted: ClassVar[Kinds] = {"leader": str}

    def __init__(
        self, done: Callable[[tuple[str, int]], object], setup: Setup, people: Sequence[str], low: int
    ) -> None:
        super().__init__(t("Our own auction"), done)
        self.setup, self.people, self.low, self.leader = setup, people, low, people[0]

    def _reached(self, price: int) -> None:
        self.answer((self.leader, price))

    def body(self) -> Blocks:
        pawns = {name: pieces.pawn(self.setup, name) for name in self.people}
        prices = [Key(f"price:{n}", str(n), partial(self._reached, n)) for n in range(self.low, self.low + PRICES)]
        pad = self.opener(NumberPad, t("Price"), self._reached, (self.low, 999))
        blocks: Blocks = [
            Paragraph(
                t("Bid aloud among yourselves, from {price}. The computers then answer.", price=self.low), "lead"
            ),
            Keys(choices("winner", pawns, self.leader, self.setter("leader")), "choice", t("Who bid the most?")),
            Keys([*prices, Key("price:other", "…", pad, name=t("Other price"))], "numbers", t("Tap the highest bid")),
        ]
        return [Section("", blocks)]

    def actions(self) -> Iterable[Key]:
        return [Key("all-pass", t("All of us pass"), partial(self.answer, ("", 0)), "z", tone="lesser")]
