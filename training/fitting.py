"""Fits the model to games, by Adam on the cross-entropy with TD(lambda) targets."""

import numpy as np

from companion.advice.chances.model import Model, Unit

UNITS = 32
LAMBDA = 0.75
"""For each sample, so that a target looks about half a round ahead."""
PASSES = 24
BATCH = 256
RATE = 0.004
DECAY = 0.03
SCORES = 1.5
"""The weight of a second output, which learns the final scores. A win alone says nothing about the losers."""


def softmax(strengths):
    raised = np.exp(strengths - strengths.max(-1, keepdims=True))
    return raised / raised.sum(-1, keepdims=True)


class Network:
    """The model with standardised inputs, and two outputs for each player: their strength and their final score."""

    def __init__(self, games, random):
        rows = np.concatenate([game.open[::5].reshape(-1, game.open.shape[-1]) for game in games])
        self.mean, self.spread, size = rows.mean(0), rows.std(0) + 0.05, rows.shape[1]
        shapes = {"hidden": (size, UNITS), "bias": (UNITS,), "out": (UNITS, 2), "direct": (size, 2)}
        self.weights = {name: random.normal(0, 0.06, shape).astype(np.float32) for name, shape in shapes.items()}
        self.weights["direct"] *= 0

    def forward(self, rows):
        inputs = (rows.reshape(-1, rows.shape[-1]) - self.mean) / self.spread
        levels = np.maximum(0, inputs @ self.weights["hidden"] + self.weights["bias"])
        outputs = levels @ self.weights["out"] + inputs @ self.weights["direct"]
        return inputs, levels, outputs.reshape(*rows.shape[:2], 2)

    def guesses(self, rows):
        outputs = self.forward(rows)[2]
        return _as_targets(outputs)

    def gradients(self, rows, targets):
        inputs, levels, outputs = self.forward(rows)
        errors = _as_targets(outputs) - targets
        errors[..., 1] = SCORES * np.clip(errors[..., 1], -1, 1)
        errors[..., 1] -= errors[..., 1].mean(1, keepdims=True)
        errors = errors.reshape(-1, 2) / len(rows)
        back = (errors @ self.weights["out"].T) * (levels > 0)
        return {"hidden": inputs.T @ back, "bias": back.sum(0), "out": levels.T @ errors, "direct": inputs.T @ errors}

    def model(self, sharpness=1.0):
        """Returns the strengths' half of it, for features as they come."""

        def short(values):
            return tuple(float(f"{value:.4g}") for value in values)

        hidden = self.weights["hidden"] / self.spread[:, None]
        biases, outs = short(self.weights["bias"] - self.mean @ hidden), short(sharpness * self.weights["out"][:, 0])
        units = tuple(Unit(short(column), bias, out) for column, bias, out in zip(hidden.T, biases, outs, strict=True))
        return Model(short(sharpness * self.weights["direct"][:, 0] / self.spread), units)


def _as_targets(outputs):
    """Turns outputs into chances, and scores above the table's mean."""
    return np.stack([softmax(outputs[..., 0]), outputs[..., 1] - outputs[..., 1].mean(-1, keepdims=True)], -1)


def _targets(game, network):
    """Mixes the result with the network's own later guesses, which hold less luck."""
    scores = np.maximum(game.scores, game.scores.max() - 6) / 2
    result, count = np.stack([game.won, scores - scores.mean()], -1), len(game.open)
    if network is None:
        return np.repeat(result[None], count, 0)
    ahead = np.arange(count)[None] - np.arange(count)[:, None]
    shares = np.where(ahead > 0, (1 - LAMBDA) * LAMBDA ** np.maximum(ahead - 1, 0), 0).astype(np.float32)
    return np.tensordot(shares, network.guesses(game.open), 1) + (1 - shares.sum(1))[:, None, None] * result


def fit(games, seed):
    random = np.random.default_rng(seed)
    network, tables = Network(games, random), {}
    for game in games:
        tables.setdefault(len(game.won), []).append(game)
    rows = {seats: np.concatenate([part for game in some for part in game[:2]]) for seats, some in tables.items()}
    first, second = ({name: np.zeros_like(each) for name, each in network.weights.items()} for _ in range(2))
    step, steps = 0, PASSES * sum(-(-len(each) // BATCH) for each in rows.values())
    for done in range(PASSES):
        targets, batches = {}, []
        for seats, some in tables.items():
            found = [_targets(game, network if done else None) for game in some]
            parts = [part for game, each in zip(some, found, strict=True) for part in (each, each[game.hidden_of])]
            targets[seats], order = np.concatenate(parts), random.permutation(len(rows[seats]))
            batches += [(seats, part) for part in np.array_split(order, -(-len(order) // BATCH))]
        for at in random.permutation(len(batches)):
            (seats, part), step = batches[at], step + 1
            rate = RATE * min(step / 100, 1 - step / (steps + 1))
            for name, gradient in network.gradients(rows[seats][part], targets[seats][part]).items():
                first[name] += 0.1 * (gradient - first[name])
                second[name] += 0.01 * (gradient**2 - second[name])
                network.weights[name] -= rate * (
                    first[name] / (np.sqrt(second[name]) + 1e-7) + DECAY * network.weights[name]
                )
    return network


def best_sharpness(network, games):
    """Returns the factor on the strengths that fits these games best. Targets that mix in guesses leave them too flat."""
    return min((step / 50 for step in range(40, 81)), key=lambda sharpness: log_loss(network, games, sharpness))


def log_loss(network, games, sharpness=1.0):
    losses = [-np.log(softmax(sharpness * network.forward(game.open)[2][..., 0]) + 1e-9) @ game.won for game in games]
    return float(np.concatenate(losses).mean())
