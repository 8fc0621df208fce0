"""How much of the host's time one browser's messages may take. No finger comes near it."""

from time import monotonic

SHARE = 0.33
"""Of the host's time, in the long run."""
BURST = 0.3
"""Seconds that can be used at a stretch."""
CHEAPEST, DEAREST = 0.001, 0.1
"""Seconds that one message counts for. With the upper bound, a long import does not leave its screen dead afterwards."""


class Allowance:
    def __init__(self) -> None:
        self._even_at = 0.0
        """When all that has been spent will have been earned back."""

    def spend(self, seconds: float) -> None:
        self._even_at = max(self._even_at, monotonic()) + min(DEAREST, max(CHEAPEST, seconds)) / SHARE

    def pause(self) -> float:
        """Gives the seconds for which the next message has to wait."""
        return max(0.0, self._even_at - monotonic() - BURST / SHARE)
