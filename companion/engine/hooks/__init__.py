"""The hooks through which an edition, a board, a variant or a house rule changes the game, by phase.

There are four kinds. A hook that takes `usual` gives that value back, changed or not, and the next rule gets its
answer. A `check_` hook raises a `Refusal`. A hook that takes `table` and gives nothing is told of an event, and may
act on it. One that takes `table` and gives a bool returns True if it has dealt with the event in place of the engine.
"""
