"""Each figure beside a key that commits equals what the game shows once that key has been pressed."""

import re

import pytest
from msgspec.structs import replace

from companion.advice.ahead import Ahead, is_due, play_ahead, to_next_round
from companion.components.tables import BOARDS
from companion.engine import moves as m
from companion.engine.facts import Do
from companion.engine.storage import burnings, output, subsets
from companion.record.options import Options
from companion.ui.desks.consequences import build_facts
from companion.ui.kit.blocks import Facts
from companion.ui.kit.text import plain
from tests.support.entering import by_result, enter_move
from tests.support.games import table, whole_game
from tests.support.headless import Hands
from tests.support.reading import page_text
from tests.support.user import User

IN_ESSEN = "set round 2 / set Ada plants 4, 13 / set track 20 coal / set Ada fuel 2 coal / set Ada cities Essen"


def facts(page):
    found = (block for block in page.body.confirmation if isinstance(block, Facts))
    return {plain(label): plain(value) for block in found for label, value in block.pairs}


class Witness(User):
    """Notes the page on which the last key was tapped."""

    async def tap_one(self, id):
        self.last = id, self.look()
        await super().tap_one(id)


def powers(position, name):
    return sum(position.cards[plant].powers for plant in position.players[name].plants)


def fuel_for(position, name):
    player, cards = position.players[name], position.cards
    return max(output(cards, some) for some in subsets(player.plants) if burnings(cards, some, player.fuel))


def after_sale(position, name):
    scrapped = play_ahead(position, lambda now: not is_due(now, "scrap")).position
    return {"Capacity": powers(scrapped, name), "Money": position.players[name].money}


def after_building(position, name):
    """Plays on with nobody else building, and reads the payout and the new order off the chores."""
    player, ahead = position.players[name], to_next_round(Ahead(position))
    found = {
        "Cities": player.city_count,
        "Money": player.money,
        "Can power": min(player.city_count, fuel_for(position, name)),
    }
    if ahead.position.winners:
        return found
    earned = next(job.facts for job in ahead.chores if job.kind is Do.EARN and job.facts["player"] == name)
    # Where the order is set after the auction, nobody buys a plant until then.
    order = play_ahead(ahead, lambda now: now.phase != "auction").position.order
    return found | {"Income": earned["amount"], "Turn order": order.index(name) + 1}


def true_figures(move, position):
    name = move.player
    if isinstance(move, m.Win):
        return after_sale(position, name)
    if isinstance(move, m.Buy):
        return {"Fuel for": fuel_for(position, name), "Money": position.players[name].money}
    return after_building(position, name)


@pytest.mark.parametrize(
    "board", [pytest.param(each, marks=() if each in BOARDS[:1] else pytest.mark.slow) for each in BOARDS]
)
async def test_each_figure_is_what_the_move_gives(board):
    at = BOARDS.index(board)
    game = by_result(whole_game(board, ("classic", "recharged")[at % 2], count=3 + at % 2))
    user, checked = Witness(Hands(game.until(0))), set()
    while (done := len(user.game.entries)) < len(game.moves):
        move = game.moves[done]
        await enter_move(user, move, game.moves[done + 1 :])
        (id, page), entries = user.last, user.game.entries[done:]
        if isinstance(move, m.Win | m.Buy | m.Build) and id == "confirm":
            shown = {label: int(re.findall(r"\d+", value)[-1]) for label, value in facts(page).items()}
            assert shown == true_figures(move, entries[0].position), f"entry {done}: {move}"
            checked.add(type(move))
        elif isinstance(move, m.Scrap) and id.startswith("scrap:"):
            capacity = re.search(r"Capacity (?:\d+ → )?(\d+)", plain(page.find(id).detail))
            assert int(capacity[1]) == powers(entries[0].position, move.player)
        elif isinstance(move, m.Run):
            text = page_text(page)
            for job in (job for entry in entries for job in entry.chores if job.kind is Do.EARN):
                assert re.search(r"{player} powers {powered} of \d+ · gets {amount}\b".format(**job.facts), text)
            checked.add(m.Run)
    assert checked >= {m.Win, m.Build, m.Run}


def test_a_build_says_what_it_leads_to():
    hands = Hands(table(f"{IN_ESSEN} / set Bo cities Köln / set Bo plants 20 / set phase building for Ada"))
    hands.tap("city:Duisburg")
    assert facts(hands.page) == {
        "Cities": "1 → 2",
        "Can power": "2",
        "Income": "22 → 33",
        "Turn order": "1",
        "Money": "50 → 40",
    }


@pytest.mark.parametrize("phase", ["auction", "fuel", "building"])
def test_secret_and_unknown_money_is_left_out(phase):
    game = table(f"{IN_ESSEN} / set phase {phase} for Ada")
    secret, unknown = Hands(game, Options(secret=True)), Hands(game.play(m.SetMoney("Ada", None)))
    assert facts(secret.page).keys() == facts(unknown.page).keys() == facts(Hands(game).page).keys() - {"Money"}
    secret.tap("peek")
    assert facts(secret.page)["Money"].startswith("50")


def test_guesses_keep_their_marks():
    game = table(f"{IN_ESSEN} / set phase building for Ada")
    position = replace(game.position, guessed=frozenset({"money:Ada", "fuel:Ada"}))
    shown = dict(build_facts(position, m.Build("Ada", ("Duisburg",)), 10, is_last=False))
    assert [shown[label] for label in ("Cities", "Can power", "Money")] == ["1 → 2", "2?", "50? → 40?"]


def test_a_shortfall_is_said():
    hands = Hands(table(f"{IN_ESSEN} / set Ada money 7 / set phase building for Ada"))
    hands.tap("city:Duisburg")
    assert facts(hands.page)["Money"] == "3 short"


@pytest.mark.parametrize(("step", "output"), [(1, "5 cities"), (2, "10 cities")])
def test_the_fuel_that_is_filled_in_suits_a_small_network_in_step_1(step, output):
    script = f"set step {step} / set Ada plants 12, 16, 20 / set Ada cities Essen, Duisburg / set phase fuel for Ada"
    assert facts(Hands(table(script)).page)["Fuel for"] == output


LATE = "catch up round 9; market 21, 22, 23, 24, 25, 26, 27, 28; Ada cities Essen"


def test_a_shortage_of_fuel_does_not_raise_the_highest_bid():
    hands = Hands(table(f"{LATE}; fuel 3 coal, 18 oil; Ada plants 20; Bo plants 4; Cy plants 13; phase auction"))
    hands.tap("sums")
    # 50, less three coal at 8 and a house in Duisburg.
    assert hands.sees("The most that you can bid 16 Money left 16") and hands.sees("left powers 0 cities")


def test_an_amendment_says_that_it_changes_the_winner():
    tie = "Ada plants 13; Bo plants 18; Bo cities Köln; Cy houses 17; phase building for Bo"
    hands = Hands(table(f"Bo gets 5 / Ada gets 2 / {LATE}; {tie} / Bo builds nothing"))
    hands.tap("menu", "log", "round:1", "entry:0", "remove")
    hands.tap(*(["cause:typo"] if hands.has("cause:typo") else []))
    assert hands.sees("The winner changes from Bo to Ada")
