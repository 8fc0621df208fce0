"""The boards that can be chosen."""

from companion.components.tables import BOARDS, shipped
from companion.saves.folder import Folder
from companion.words import nouns


def board_names(folder: Folder) -> dict[str, str]:
    """A table's own boards go by their file names, so that a faulty one can be chosen and say what is wrong."""
    return {key: nouns.noun(shipped(key).board.name) for key in BOARDS} | {key: key for key in folder.own_boards()}
