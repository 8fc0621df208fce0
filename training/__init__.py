"""Trains the model of who is winning on games between computer players."""
