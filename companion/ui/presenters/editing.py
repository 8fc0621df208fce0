"""What the box's editors share: figures and cards that a tap corrects."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from companion.ui.kit.game_blocks import Card, Cards
from companion.ui.kit.keys import Action, Key
from companion.ui.kit.text import Face, Span
from companion.words import nouns
from companion.words.language import t


def figure_key(id: str, title: str, numbers: Sequence[int], edit: Action) -> Key:
    """Gives a key that shows these numbers under their title."""
    detail = Span(nouns.listed(numbers), "strong") if numbers else Span(t("not entered yet"), "bad")
    return Key(id, title, edit, icon="pencil", detail=detail)


def card_shelf(id: str, faces: Mapping[int, Face], tap: Callable[[int], object]) -> Cards:
    """Gives the cards, each a key that calls `tap` with its number. With the id "forget", they say that they delete."""
    note = t("Delete") if id == "forget" else ""
    return Cards(
        [
            Card(face, Key(f"{id}:{number}", face, partial(tap, number), name=f"{note} {face.says}".strip()), note=note)
            for number, face in faces.items()
        ]
    )


def deleting_key(is_deleting: bool, change: Callable[[bool], object]) -> Key:
    """Gives the switch after which a tap on a card deletes it."""
    if is_deleting:
        return Key("deleting", t("Done"), partial(change, False), icon="check")
    return Key("deleting", t("Delete cards"), partial(change, True), icon="trash-2")
