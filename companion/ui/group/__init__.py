"""The group's saved games, and its statistics."""
