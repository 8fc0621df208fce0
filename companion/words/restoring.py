"""What a backup has added, in words."""

from collections.abc import Sequence
from typing import Protocol

from companion.words import nouns
from companion.words.language import t

MOST_NAMED = 5


class RestoreCounts(Protocol):
    added: int
    copies: int
    known: int
    deleted: int
    box_items: int
    damaged: list[str]
    newer: list[str]


def _some(names: Sequence[str]) -> str:
    return nouns.listed([*names[:MOST_NAMED], "…"] if len(names) > MOST_NAMED else names)


def restored_line(restored: RestoreCounts) -> str:
    said = [t("Games restored: {added}. Here already: {known}.", added=restored.added, known=restored.known)]
    if restored.copies:
        said.append(t("Kept beside a different version: {count}.", count=restored.copies))
    if restored.deleted:
        said.append(t("Added to the deleted games: {count}.", count=restored.deleted))
    if restored.box_items:
        said.append(t("Added to your own box: {count}.", count=restored.box_items))
    if restored.newer:
        said.append(t("From a newer version of the app, and left out: {files}.", files=_some(restored.newer)))
    if restored.damaged:
        said.append(t("Damaged, and left out: {files}.", files=_some(restored.damaged)))
    return " ".join(said)
