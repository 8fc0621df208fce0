"""The rules as pure functions. Nothing here knows a screen, a disk or a language."""
