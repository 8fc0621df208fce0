"""What holds throughout random legal games, on every board, edition, variant and player count."""

from collections import Counter

import pytest

from companion.advice.history import paid_out
from companion.components.fuel import Fuels
from companion.engine.deck import STEP3
from companion.engine.deduction import in_sight
from companion.engine.facts import Do
from companion.engine.storage import storage
from companion.record.records import read_record, write_record
from companion.words import chores
from tests.support.games import SOME_GAMES, new_game, random_game
from tests.support.sweeps import share

TO_SUPPLY = {"BURN", "RETURN_FUEL", "TRUST_RETURNS"}


def supply_by_hand(entry):
    """What a chore burns, returns or removes goes to the supply. Refills and the store's coal come from it."""
    supply = entry.before.supply()
    for job in entry.chores:
        if job.kind is Do.REFILL:
            supply = supply.minus(Fuels(**{job.facts["kind"]: job.facts["count"]}))
        elif job.kind is Do.BUY_FUEL:
            supply = supply.minus(
                Fuels(
                    max(
                        entry.move.stored,
                        job.facts["fuel"].coal - sum(heap.coal for heap in entry.before.fuel.values()),
                    )
                )
            )
        elif job.kind.name in TO_SUPPLY:
            supply = supply.plus(job.facts["fuel"])
    return supply


@pytest.mark.parametrize(("board", "edition", "variant", "count"), share(SOME_GAMES, 2))
def test_random_legal_game(board, edition, variant, count):
    game = random_game(new_game(board, edition, variant, count, seed=count), seed=f"{board}{edition}{variant}{count}")
    opening = game.opening.position
    assert game.position.phase == "over"
    # The money is followed from the chores alone, as hands at the table would.
    money = Counter({name: player.money for name, player in opening.players.items()})
    gone = set()
    for entry in game.entries:
        position = entry.position
        assert all("{" not in chores.chore(position, job) for job in entry.chores)
        money.subtract(paid_out(entry.chores))
        assert position.supply() == supply_by_hand(entry) and min(position.supply()) >= 0
        seen = [
            *position.market,
            *position.deck.cards(),
            *(plant for holder in position.holders() for plant in holder.plants),
        ]
        assert len(seen) == len(set(seen)) and gone.isdisjoint(seen)
        set_aside = (memo.of(position) for memo in position.rules.memos.values() if memo.kind == "plants")
        gone |= in_sight(entry.before).difference(seen, {STEP3}, *set_aside)
        for name, player in position.players.items():
            assert player.money == money[name] >= 0
            assert storage(position.cards, player.plants).holds(player.fuel)
    middle = len(game.entries) // 2
    assert game.until(middle).position == game.until(0).play(*game.moves[:middle]).position
    again = read_record(text := write_record(game)).game
    assert (again.moves, again.position, write_record(again)) == (game.moves, game.position, text)
