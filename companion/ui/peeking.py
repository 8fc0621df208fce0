"""The key with which one player looks at their secret money on the shared screen, and hides it again."""

from contextlib import suppress
from functools import partial
from typing import Protocol, runtime_checkable

from companion.engine.facts import Refusal
from companion.scorekeeper.view import View
from companion.ui import pieces
from companion.ui.kit.keys import Key
from companion.ui.shell import Shell
from companion.words.language import t


@runtime_checkable
class Peeker(Protocol):
    app: Shell
    peeking: str


def peek_again(screen: Peeker, name: str) -> None:
    """Shows the money that was in view before a reload, if the log has noted that look."""
    if name and screen.app.keeper:
        with suppress(Refusal):
            screen.app.keeper.look(name)
            screen.peeking = name


def end_outdated_peek(shell: Shell) -> None:
    """Ends the top sheet's look if somebody else has looked since, so that no reload shows that money again."""
    sheet = shell.sheet
    if getattr(sheet, "peeking", "") and shell.keeper and isinstance(sheet, Peeker):
        is_hidden = sheet.peeking in shell.keeper.view(sheet.peeking).hidden
        sheet.peeking = "" if is_hidden else sheet.peeking


def peek_keys(screen: Peeker, view: View, name: str) -> list[Key]:
    keeper, player = screen.app.keeper, pieces.short_name(view.game.setup, name)
    if keeper is None or not view.keeps_score:
        return []

    def show() -> None:
        keeper.look(name)
        screen.peeking = name

    if name in view.hidden:
        return [Key("peek", t("Show {player}’s money", player=player), show, "v", tone="lesser", icon="eye")]
    if name == screen.peeking and view.hidden:
        hide = partial(setattr, screen, "peeking", "")
        return [Key("hide", t("Hide {player}’s money", player=player), hide, "v", tone="lesser", icon="eye-off")]
    return []
