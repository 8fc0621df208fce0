"""The calculator that tracks no game."""
