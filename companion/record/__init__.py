"""The game notation: reading, writing and checking `.pgr` records."""
