"""A game at every kind of turn, each where that turn is at its fullest."""

from functools import cache

from msgspec.structs import replace

from companion.components.tables import shipped
from companion.engine.facts import Do
from companion.light.tally import EndRound, Grow, LightSetup, Supply
from companion.outpost.assemble import outpost_setup, practice_setup
from companion.outpost.box import Box
from companion.rules.assemble import start
from tests.support.games import NAMES, moment, new_game, random_game, whole_game


def after_refill(game):
    refills = (at for at, entry in enumerate(game.entries, 1) if any(job.kind is Do.REFILL for job in entry.chores))
    return game.until(max(refills))


def empty_box():
    return random_game(start(outpost_setup(Box(labour=(1, 1, 2, 12)), {}, players=NAMES[:4])), seed=4, most=200)


@cache
def outpost():
    return random_game(start(replace(practice_setup(4), players=NAMES[:4])), seed=0, most=5000)


def light_game():
    game = start(LightSetup(board="germany", figures=shipped("germany"), players=NAMES[:4], regions=(), money=True))
    game = game.play(*(Grow(name, count) for name, count in zip(NAMES, (7, 5, 6, 5), strict=False)))
    return game.play(Supply("Ada", 6), EndRound())


TURNS = {
    "choose": lambda: moment(whole_game(count=6), "choose"),
    "discount": lambda: moment(whole_game("europe", "recharged", count=5), "choose", 3),
    "bid": lambda: moment(whole_game(count=6), "bid"),
    "draw": lambda: moment(whole_game(count=6), "draw", 9),
    "scrap": lambda: moment(whole_game(count=6), "scrap"),
    "buy": lambda: moment(whole_game(count=6), "buy"),
    "two-markets": lambda: moment(whole_game("korea", count=4), "buy"),
    "one-token": lambda: moment(whole_game("india", count=4), "buy"),
    "build": lambda: moment(whole_game(count=6), "build"),
    "second-network": lambda: moment(whole_game("japan", count=4), "build", 7),
    "place": lambda: moment(whole_game("usa", "recharged", "trust", 2), "place", 99),
    "sell": lambda: moment(random_game(new_game("australia", count=5), seed=1), "sell"),
    "run": lambda: moment(whole_game(count=6), "run"),
    "refill": lambda: after_refill(whole_game(count=6)),
    "planned-refill": lambda: after_refill(whole_game("china", count=4)),
    "over": lambda: whole_game(count=6),
    "describe": lambda: moment(empty_box(), "describe"),
    "marker": lambda: moment(empty_box(), "marker"),
    "erect": lambda: moment(outpost(), "erect"),
    "arrange": lambda: moment(outpost(), "arrange"),
    "collect": lambda: moment(outpost(), "collect"),
    "light": light_game,
}
