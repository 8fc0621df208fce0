"""Outpost: its own phases, on the engine's auction, deck, network and journal."""
