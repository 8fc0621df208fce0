"""Outpost's presenter: its desks, its cells, its setup steps and its box."""
