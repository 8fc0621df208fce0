"""What does not add up on a table. The box could hold it, but the rules would not have led there."""

from collections.abc import Iterator
from typing import NamedTuple

from companion.advice.ahead import is_due
from companion.advice.last_round import is_ending
from companion.engine.facts import Refusal
from companion.engine.memo import COMING_STEP
from companion.engine.plant_market import market_size, plant_due_to_leave
from companion.engine.position import Position
from companion.engine.scrapping import working
from companion.engine.steps import step2_due
from companion.engine.storage import storage


class Oddity(NamedTuple):
    """Something on the table that does not add up. `part` is the id of its place in a census."""

    part: str
    remark: Refusal

    @property
    def id(self) -> str:
        """Tells it from the other oddities of one table."""
        return f"{self.remark.case}@{self.part}"


def _odd(part: str, case: str, **facts: object) -> Oddity:
    return Oddity(part, Refusal("table.odd", case, **facts))


def _overstaying(position: Position) -> Iterator[Oddity]:
    """Yields the first plant that a rule would take out of the market at once."""
    if chore := plant_due_to_leave(position):
        why = chore.facts
        if "cities" in why:
            yield _odd("market", "outgrown", plant=why["plant"], count=why["cities"])
        else:
            yield _odd("market", "barred", plant=why["plant"])


def _in_market(position: Position) -> Iterator[Oddity]:
    size, count = market_size(position), len(position.market)
    is_changing = position.due is None or not position.due.players or position.due.kind == "scrap"
    if is_changing or "market" in position.unknown or COMING_STEP.of(position):
        return
    yield from _overstaying(position)
    may_have_run_out = not position.deck.piles or (not position.deck.counted and position.step == 3)
    if size is not None and (count > size or (count < size and not may_have_run_out)):
        yield _odd("market", "market", count=count, size=size)


def player_oddities(position: Position, name: str) -> Iterator[Oddity]:
    player, limit = position.players[name], position.rules.terms.plant_limit
    if not position.fuel:
        return
    count = len(working(position, player.plants))
    if count > limit and not is_due(position, "scrap"):
        yield _odd(f"plants:{name}", "plants", player=name, count=count, limit=limit)
    if "plants" not in player.unknown and not storage(position.cards, player.plants).holds(player.fuel):
        yield _odd(f"fuel:{name}", "fuel", player=name, fuel=player.fuel, plants=player.plants)


def _on_map(position: Position) -> Iterator[Oddity]:
    # The Trust follows a player into a city before the second space opens.
    following = position.neutral.cities if position.neutral else ()
    for city, spaces in position.rules.spaces.items():
        if position.houses(city) - (city in following) > sum(step <= position.step for _, step in spaces):
            yield _odd("step", "houses", city=city, step=position.step)
            break
    if position.phase == "building" or position.due is None or not position.due.players or is_ending(position):
        return
    if position.most_cities >= position.rules.terms.end_cities:
        yield _odd("turn", "end", count=position.most_cities)
    elif step2_due(position):
        yield _odd("step", "step2")


def oddities(position: Position) -> list[Oddity]:
    own = (each for name in position.order for each in player_oddities(position, name))
    return [*_in_market(position), *own, *_on_map(position)]
