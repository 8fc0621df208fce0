"""Rulings, the timeline and corrections."""
