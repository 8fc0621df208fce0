"""Why a record that an earlier release accepted is refused now, and how to mend it.

A save carries its figures, but a record names only its board, and so is read with today's.
"""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from companion.components.text import N_, Sentence, sentence
from companion.engine.facts import Do
from companion.engine.journal import Game
from companion.engine.moves import Buy
from companion.engine.play import apply
from companion.engine.setup import Setup
from companion.record.entries import play_lines
from companion.record.writing import write_entry
from companion.rules.assemble import start

_RULE = "fuel-discount"
_NOTE = N_(
    "Before version 0.3.0 the discount in {city} could make a token free, and this entry was legal. "
    "If the record is that old, write what was paid then: {mends}."
)
_MEND = N_("“{entry}” on line {line}")


def _mends(former: Game, today: Game, numbers: Sequence[int]) -> Iterator[Sentence]:
    """Yields each purchase whose price has changed, as an entry that states the old one."""
    for entry, number in zip(former.entries, numbers, strict=False):
        if isinstance(entry.move, Buy) and not (entry.move.anyway and entry.move.paid is not None):
            paid = sum(job.facts["amount"] for job in entry.chores if job.kind is Do.BUY_FUEL)
            now = apply(replace(entry.before, rules=today.position.rules), replace(entry.move, paid=None, anyway=True))
            if paid != sum(job.facts["amount"] for job in now.chores if job.kind is Do.BUY_FUEL):
                yield sentence(_MEND, entry=write_entry(replace(entry.move, paid=paid, anyway=True)), line=number)


def _without_least_price(setup: Setup) -> Setup:
    rules = setup.figures.rules
    return replace(setup, figures=replace(setup.figures, rules={**rules, _RULE: {**rules[_RULE], "least": 0}}))


def former_prices(game: Game, lines: Sequence[tuple[int, str]]) -> Sentence | None:
    """Returns a note if the numbered line at which the game has stopped was legal at an earlier release's prices."""
    discount = game.setup.figures.rules.get(_RULE)
    if not (discount and discount.get("least")):
        return None
    former = play_lines(start(_without_least_price(game.setup)), (line for _, line in lines))[0]
    if len(former.entries) <= len(game.entries):
        return None
    mends = tuple(_mends(former, game, [number for number, _ in lines]))
    return sentence(_NOTE, city=discount["city"], mends=mends) if mends else None
