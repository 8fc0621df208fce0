"""Exact answers about a position, and the computer players that use them. Nothing here changes a game."""
