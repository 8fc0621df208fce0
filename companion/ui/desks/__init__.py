"""The controls for each kind of turn."""
