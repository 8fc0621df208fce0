"""What holds throughout random legal games, on every board, edition, variant and player count."""

from collections import Counter

import pytest

from companion.components.fuel import Fuels
from companion.engine.deck import STEP3
from companion.engine.facts import Do
from companion.engine.storage import storage
from companion.record.records import read_record, write_record
from companion.words import chores
from tests.support.games import EVERY_GAME, new_game, random_game

BOXED = {Do.SCRAP, Do.UNSOLD, Do.LOWEST_LEAVES, Do.OUTGROWN, Do.DISCOUNT_ENDS, Do.UNDERCUT, Do.TRUST_SCRAP}
TO_SUPPLY = {Do.BURN, Do.RETURN_FUEL, Do.TRUST_RETURNS}


def plants_counted(position):
    in_deck = position.deck.size() - (STEP3 in position.deck.cards())
    return in_deck + len(position.plants_in_market) + sum(len(holder.plants) for holder in position.holders())


@pytest.mark.parametrize(("board", "edition", "variant", "count"), EVERY_GAME)
def test_random_legal_game(board, edition, variant, count):
    game = random_game(new_game(board, edition, variant, count, seed=count), seed=f"{board}{edition}{variant}{count}")
    opening = game.opening.position
    assert game.position.phase == "over"
    # The supply and the money are followed from the chores alone, as hands at the table would.
    supply, boxed = opening.supply(), []
    money = Counter({name: player.money for name, player in opening.players.items()})
    for entry in game.entries:
        position = entry.position
        for job in entry.chores:
            assert "{" not in chores.chore(position, job)
            boxed += [job.facts["plant"]] if job.kind in BOXED else []
            if "amount" in job.facts:
                money[job.facts["player"]] += job.facts["amount"] * (1 if job.kind is Do.EARN else -1)
            if job.kind in TO_SUPPLY:
                supply = supply.plus(job.facts["fuel"])
            elif job.kind is Do.REFILL:
                supply = supply.minus(Fuels(**{job.facts["kind"]: job.facts["count"]}))
            elif job.kind is Do.BUY_FUEL and position.rules.figures.terms.supply_coal_price:
                supply = supply.minus(Fuels(max(0, job.facts["fuel"].coal - entry.before.fuel["main"].coal)))
        assert supply == position.supply() and min(supply) >= 0
        assert plants_counted(position) + len(boxed) == plants_counted(opening)
        seen = [*boxed, *position.market, *position.deck.cards(), *(p for h in position.holders() for p in h.plants)]
        assert len(seen) == len(set(seen))
        for name, player in position.players.items():
            assert player.money == money[name] >= 0
            assert storage(position.rules.figures.plants, player.plants).holds(player.fuel)
    middle = len(game.entries) // 2
    assert game.until(middle).position == game.until(0).play(*game.moves[:middle]).position
    again = read_record(text := write_record(game)).game
    assert (again.moves, again.position, write_record(again)) == (game.moves, game.position, text)
