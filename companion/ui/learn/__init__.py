"""The rules at hand, and the tutorial."""
