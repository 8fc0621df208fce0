"""A table that does just what the chores say keeps up with each known game."""

import re
from collections import Counter

import pytest

from companion.engine.deck import STEP3
from companion.engine.moves import Draw
from companion.words import chores
from tests.games.known import GAMES, known_game

every_game = pytest.mark.parametrize("name", GAMES)


def named(entry, *kinds):
    return [job.facts for job in entry.chores if job.kind.name in kinds]


def holdings(position):
    """Counts each player's money, plants, fuel and houses, and the Trust's pieces."""
    found = Counter()
    for name, holder in {**position.players, "": position.neutral}.items():
        if holder:
            found.update((name, piece) for piece in (*holder.plants, *holder.cities))
            found.update({(name, "money"): holder.money, **{(name, fuel): n for fuel, n in holder.fuel.named()}})
    return found


def effect(job):
    """Returns what the chore adds to the `holdings`."""
    facts, kind, name = job.facts, job.kind.name, job.facts.get("player", "")
    change = {(name, "money"): job.kind.sign * facts["amount"]} if job.kind.sign else {}
    way = -1 if kind in ("SCRAP", "TRUST_SCRAP", "BURN", "RETURN_FUEL", "TRUST_RETURNS") else 1
    if kind in ("BUY_PLANT", "SCRAP", "TRUST_PLANT", "TRUST_SCRAP"):
        change[name, facts["plant"]] = way
    elif kind in ("BUILD", "TRUST_HOUSE"):
        change |= {(name, city): 1 for city in facts.get("cities") or [facts["city"]]}
    elif "fuel" in facts:
        assert any(facts["fuel"])
        change |= {(name, fuel): way * count for fuel, count in facts["fuel"].named()}
    return change


@every_game
def test_the_chores_move_every_coin_and_piece_of_the_players(name):
    game = known_game(name)
    table = holdings(game.opening.position)
    for entry in game.entries:
        for job in entry.chores:
            table.update(effect(job))
        assert table == holdings(entry.position)


@every_game
def test_the_chores_name_every_change_to_the_markets_the_order_and_the_step(name):
    for entry in known_game(name).entries:
        before, now = entry.before, entry.position
        moved = {job.facts.get("plant") for job in entry.chores}
        drawn = {entry.move.card} - {STEP3} if isinstance(entry.move, Draw) else set()
        assert drawn | set(before.plants_in_market) ^ set(now.plants_in_market) <= moved
        if STEP3 in now.market and STEP3 not in before.market and now.phase == "auction":
            assert named(entry, "STEP3_JOINS")
        if STEP3 in before.market and STEP3 not in now.market:
            assert named(entry, "STEP3_LEAVES", "BAN_ENDS")
        if before.order != now.order:
            assert named(entry, "ORDER")[-1]["order"] == now.order
        assert bool(named(entry, "STEP2", "STEP3")) == bool(named(entry, f"STEP{now.step}")) == (before.step < now.step)
        assert [facts["winners"] for facts in named(entry, "GAME_OVER")] == ([] if now.due else [now.winners])
        if before.phase != "fuel":
            first = next(iter(now.fuel))
            added = {(each.get("market", first), each["kind"]): each["count"] for each in named(entry, "REFILL")}
            grown = {(key, fuel): n for key in now.fuel for fuel, n in now.fuel[key].minus(before.fuel[key]).named()}
            assert added == grown
        for facts in named(entry, "REFILL"):
            assert sum(count for _, count in facts["slots"]) == facts["count"]
        for facts in named(entry, "REFILL_SHORT"):
            assert facts["count"] < facts["wanted"] and not now.supply().of(facts["kind"])


@every_game
def test_each_kind_of_chore_has_its_words(name):
    game = known_game(name)
    for job in {job.kind: job for entry in game.entries for job in entry.chores}.values():
        assert not re.search("[{}]|None", chores.chore(game.position, job))


@every_game
def test_the_odds_of_the_deck_add_up_and_allow_each_card_that_came(name):
    for entry in known_game(name).entries:
        if isinstance(entry.move, Draw):
            deck = entry.before.deck
            chances, certain, above = deck.chances(), deck.certain_cards(), deck.above_step3()
            assert sum(chances.values()) == 1 and chances[entry.move.card] > 0
            assert certain[:1] == [card for card, chance in chances.items() if chance == 1]
            assert (STEP3 in chances) == bool(above and above[0] == 0)
