"""Seeded games between computer players, with slips and windfalls, so that the model sees what each thing is worth."""

from functools import cached_property
from random import Random

import numpy as np

from companion.advice.autoplay import automatic_move, due_bot
from companion.advice.bots.expert import ExpertPlayer
from companion.advice.chances import Estimator
from companion.advice.fuel import first_tokens, one_run
from companion.advice.pacing import finished
from companion.advice.routes import nearest_first
from companion.advice.weighing import Scales
from companion.engine import moves as m
from companion.engine.auction import can_open
from companion.engine.income import capacity
from tests.support.games import EVERY_GAME, new_game

FIRST_SEED = 1_000_000
"""The benchmarks play smaller seeds, so they never meet a game that was trained on."""
SLIPS = 0.04
WINDFALLS = 0.02
MOST_ROUNDS = 25
PLAIN_GAMES = [kind for kind in EVERY_GAME if not kind[2]]


class QuickModel:
    """A `Model` that NumPy works out, which saves a quarter of a game's time."""

    def __init__(self, model):
        self.weights = np.array([model.direct, *(unit.weights for unit in model.units)])
        self.biases = np.array([0, *(unit.bias for unit in model.units)])
        self.outs = np.array([1, *(unit.out for unit in model.units)])
        self.floors = np.array([-np.inf, *[0] * len(model.units)])

    def strengths(self, rows):
        return (np.maximum(self.floors, np.array(rows, float) @ self.weights.T + self.biases) @ self.outs).tolist()


class Pupil(ExpertPlayer):
    """An expert that plays by a model in training."""

    def __init__(self, bot, estimator, boldness):
        super().__init__(bot.position, bot.name)
        self.estimator, self.boldness = estimator, boldness

    @cached_property
    def scales(self):
        return Scales(self.position, self.name, self.estimator)


def any_kind(random):
    """Chooses a board, edition, variant and player count. Germany and four players are what most tables play."""
    board, edition, variant, count = random.choice(EVERY_GAME if random.random() < 0.1 else PLAIN_GAMES)
    if not variant:
        if random.random() < 0.2:
            board, edition = "germany", random.choice(("classic", "classic", "recharged"))
        count = 4 if random.random() < 0.2 else count
    return board, edition, variant, count


def _slip(position, name, random):
    """Returns a move that is made without much thought, or None where this turn has none."""
    due, money = position.due, position.players[name].money
    if due.kind == "choose":
        offers = [m.Offer(name, plant) for plant in can_open(position, name)]
        return random.choice(offers + [m.Pass(name)] * due.may_pass)
    if due.kind == "buy":
        return first_tokens(
            position, name, one_run(position, name, money, random.randint(0, capacity(position, name) + 1))
        )
    if due.kind == "build":
        return nearest_first(position, name, random.randint(0, 5), money).move(name)
    return None


def any_game(seed, model, experts, noise):
    """Plays one game, in which each seat goes to an expert with that chance, and else to a good or an easy player."""
    random = Random(seed)
    game, others = new_game(*any_kind(random), seed=seed), ("good", "good", "easy")
    levels = {name: "expert" if random.random() < experts else random.choice(others) for name in game.setup.players}
    return play(game, levels, seed, model, secret=random.random() < 0.5, noise=noise)


def play(game, levels, seed, model, *, secret, noise):
    """With a `noise` of 0, everybody plays as they do at a table."""
    random, limits = Random(f"noise {seed}"), {}
    estimator = model and Estimator(game.position.rules, QuickModel(model))
    while (position := game.position).due and position.round <= MOST_ROUNDS:
        if move := automatic_move(game, {}, seed, secret=secret):
            game = game.play(move)
            continue
        bot = due_bot(position, levels, secret=secret)
        if levels[bot.name] == "expert":
            bot = Pupil(bot, estimator, ExpertPlayer.boldness * (1 + noise * random.choice((-0.5, 0, 0, 1, 2))))
        if position.due.kind == "bid":
            # A limit holds for the whole auction, and working it out at every bid would take most of the time.
            if bot.name not in limits:
                plant, is_allowed = position.bidding.plant, position.bidding.plant in can_open(position, bot.name)
                think = bot.highest_bid if isinstance(bot, Pupil) else None
                limit = (finished(think(plant)) if think else bot.limit(plant)) if is_allowed else 0
                limits[bot.name] = min(limit, bot.held.money)
            move = m.Bid(bot.name, position.due.low) if position.due.low <= limits[bot.name] else m.Pass(bot.name)
        elif random.random() < noise * WINDFALLS:
            amount = random.randint(1, 10 + 3 * position.round)
            move = m.Get(bot.name, amount) if random.random() < 0.5 else m.Pay(bot.name, min(amount, bot.held.money))
        else:
            move = _slip(position, bot.name, random) if random.random() < noise * SLIPS else None
            move, limits = move or finished(bot.think()).move, {}
        game = game.play(move)
    return game
