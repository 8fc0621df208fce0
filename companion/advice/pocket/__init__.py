"""The calculator that tracks no game: what a player has entered, and the positions that the engine prices it on."""
