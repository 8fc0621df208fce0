"""The home screen, saved games and settings."""
