"""Painting and tapping: what every sheet is made of. Nothing here knows the game."""
