"""Everything that a player reads about the game, in the chosen language."""
