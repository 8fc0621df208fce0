import gc

import pytest
from hypothesis import HealthCheck, settings

from companion.words.language import use_language

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

# The tests keep many whole games, and at the usual threshold the collector took a fifth of their time going over them.
gc.set_threshold(100_000)


@pytest.fixture(autouse=True)
def plain_surroundings(monkeypatch, tmp_path):
    """English, colour, and no real data folder, whatever the machine has."""
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.setenv("POWERGRID_DATA_DIR", str(tmp_path))
    use_language(None)
