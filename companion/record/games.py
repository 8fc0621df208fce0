"""The games besides Power Grid itself. Each is imported when something names it."""

from importlib import import_module
from typing import Protocol, cast

from companion.components.names import Names, fold
from companion.engine.setup import Setup
from companion.record.headers import Headers, OwnBoards, read_setup

OTHER_GAMES = {"outpost": "companion.outpost.notation"}
"""By their name in the `board` header."""
MODES = dict.fromkeys(("light", "light with money"), "companion.light.notation")
"""By their name in the `mode` header."""


class OtherGame(Protocol):
    """What such a module offers."""

    def read_own_setup(self, headers: Headers, own: OwnBoards) -> Setup: ...

    def sample(self, players: int) -> Setup: ...


def other_game(board: str) -> OtherGame | None:
    module = OTHER_GAMES.get(fold(board))
    return cast("OtherGame", import_module(module)) if module else None


def any_setup(headers: Headers, own: OwnBoards) -> Setup:
    if mode := headers.one_of("mode", Names(MODES), ""):
        return cast("OtherGame", import_module(MODES[mode])).read_own_setup(headers, own)
    with headers.value("board", None) as board:
        game = other_game(board)
    return game.read_own_setup(headers, own) if game else read_setup(headers, own)
