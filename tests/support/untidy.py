"""Games with rounds in which nobody buys, and tables that catch up with more or less care."""

from functools import cache
from random import Random

from companion.advice.autoplay import follow
from companion.advice.dealer import deal
from companion.engine import moves as m
from companion.ui.presenters.choice import presenter_for
from tests.support.games import bot_choice, new_game

CARDS_AND_HOUSES = ("plants", "market", "cities", "neutral-plants", "neutral-cities")
ALL_PIECES = (*CARDS_AND_HOUSES, "fuel", "fuel-market", "neutral-fuel", "sites", "tableau", "workers", "markers")


@cache
def untidy_game(board, edition, variant, count, seed=0):
    """Nobody buys a plant in about every fourth round."""
    game, random = new_game(board, edition, variant, count, seed), Random(seed)
    idle = {random.choice((2, 3)), *(number for number in range(4, 99) if random.random() < 0.2)}
    while due := (game := follow(game, {}, None)).position.due:
        position = game.position
        if due.kind == "draw":
            move = deal(position, random)
        elif due.kind == "choose" and due.may_pass and position.round in idle:
            move = m.Pass(due.players[0])
        else:
            move = bot_choice(position, dict.fromkeys(position.order, "good"), secret=False).move
        game = game.play(move)
    return game


def parts(position):
    return presenter_for(position).census()


def is_a_stop(position):
    """Whether a table would catch up at this moment, which it does not in the middle of a bid or a draw."""
    return bool(position.due) and position.due.kind in ("choose", "buy", "build", "run", "erect", "collect")


def enter_table(sketch, real, kinds, *, checks=False):
    """Enters the moment, the pieces of these kinds and what the app asks for. One who `checks` mends each guess."""
    wanted = parts(real)
    is_start = real.waiting == real.rules.flow.phases[real.phase].queue(real) and real.phase != "fuel"
    sketch.put("round", wanted["round"])
    sketch.put("turn", m.SetTurn(real.phase, None if is_start and not real.bought else real.waiting))
    pieces = {id: part for kind in kinds for id, part in wanted.items() if id.partition(":")[0] == kind}
    sketch.put_all(sketch.entered | pieces)
    while asked := sketch.to_ask():
        sketch.put(asked[0], wanted[asked[0]])
    while checks and (marked := [id for id in wanted if id != "deck" and sketch.is_unchecked(id)]):
        sketch.put_all(sketch.entered | {id: wanted[id] for id in marked})
