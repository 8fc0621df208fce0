"""The data folder: saved games, settings and the table's own box, in TinyDB."""
