"""Outpost: its own phases, on the engine's auction, deck, network and journal. Importing it registers the game."""

from companion.outpost import census, notation

__all__ = ["census", "notation"]
