"""Broad sweeps, of which the default suite runs a share and the slow suite the rest."""

import pytest


def share(cases, first, every=3):
    """Marks all cases `slow` but those at `first`, `first + every` and so on. Sweeps start at different places."""
    return [
        pytest.param(
            *(case if isinstance(case, tuple) else [case]), marks=() if at % every == first else pytest.mark.slow
        )
        for at, case in enumerate(cases)
    ]
