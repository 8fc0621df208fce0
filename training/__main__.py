"""`python -m training`, from the project's root: plays and learns in turns, from nothing, and writes the weights."""

import os
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

# Sums that are split over threads would differ from machine to machine.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

from msgspec import json

from training.fitting import best_sharpness, fit, log_loss
from training.games import FIRST_SEED, any_game
from training.samples import samples_of

WEIGHTS = Path("companion/advice/chances/weights.toml")
GENERATIONS = (
    (400, 0),
    (250, 0.7),
    (350, 0.9),
    (500, 0.92),
    (700, 0.92),
    (900, 0.92),
    (1000, 0.92),
    (1100, 0.92),
    (1100, 0.92),
)
"""The games of each generation, and the share of their seats that its experts take."""
REMEMBERED = 0.75
"""The share of all games so far, the latest ones, that a model is fitted to."""
CALM_GAMES = 400
"""Played last, with no slips or windfalls, to set how sure the model is."""


def one_game(model, experts, noise, seed):
    return samples_of(any_game(seed, model, experts, noise), seed)


def write(model):
    lines = ["# Written by `python -m training`. The features are those of features.py, in order."]
    lines.append(f"direct = {json.encode(model.direct).decode()}")
    for unit in model.units:
        lines += [
            "",
            "[[units]]",
            f"weights = {json.encode(unit.weights).decode()}",
            f"bias = {unit.bias}",
            f"out = {unit.out}",
        ]
    WEIGHTS.write_text("\n".join(lines) + "\n", "utf-8")


def train(pool):
    games, network, seed = [], None, FIRST_SEED

    def played(count, experts, noise):
        nonlocal seed
        seeds, seed = range(seed, seed + count), seed + count
        playing = partial(one_game, network and network.model(), experts, noise)
        return [each for each in pool.map(playing, seeds, chunksize=4) if each]

    for number, (count, experts) in enumerate(GENERATIONS):
        games += (new := played(count, experts, 1))
        tried = f", on which the last model has a log loss of {log_loss(network, new):.3f}" if network else ""
        print(f"generation {number}: {len(new)} of {count} games ended{tried}", flush=True)
        network = fit(games[-max(count, int(REMEMBERED * len(games))) :], number)
    sharpness = best_sharpness(network, played(CALM_GAMES, 0.95, 0))
    print(f"sharpness {sharpness}")
    return network.model(sharpness)


if __name__ == "__main__":
    with ProcessPoolExecutor() as pool:
        write(train(pool))
