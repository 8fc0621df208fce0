"""Light mode: a game that tracks only city counts and, if wanted, money. Importing it registers that kind of game."""

from companion.light import notation, rounds

__all__ = ["notation", "rounds"]
