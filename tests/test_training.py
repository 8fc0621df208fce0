"""The training script, on a handful of games."""

from math import log

import pytest
from msgspec import toml

from companion.advice.chances.model import Model

np = pytest.importorskip("numpy", reason="training needs the bench extras")
pytestmark = pytest.mark.slow


def test_it_learns_and_writes_the_model_that_it_has_fitted(tmp_path, monkeypatch):
    from training import __main__ as script
    from training.fitting import fit, log_loss

    games = [script.one_game(None, 0, 1, seed) for seed in range(12)]
    network = fit(games, 0)
    guessing = np.average([log(len(game.won)) for game in games], weights=[len(game.open) for game in games])
    assert log_loss(network, games) < 0.9 * guessing
    monkeypatch.setattr(script, "WEIGHTS", tmp_path / "weights.toml")
    script.write(network.model())
    model, rows = toml.decode(script.WEIGHTS.read_bytes(), type=Model), games[0].open[-9:-8]
    written, fitted = np.array(model.strengths(rows[0].tolist())), network.forward(rows)[2][0, :, 0]
    assert written - written[0] == pytest.approx(fitted - fitted[0], abs=0.02)
    first, again = (script.one_game(model, 1, 1, 5) for _ in range(2))
    assert np.array_equal(first.open, again.open)
