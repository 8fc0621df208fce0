"""The Textual app. It asks the engine for every rule, and holds none."""
