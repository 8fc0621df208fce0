"""Power Grid's rules as a library. The names in `__all__` are the public API; all else may change."""

from companion.api import IllegalMove, Match, RecordError

__all__ = ["IllegalMove", "Match", "RecordError"]
