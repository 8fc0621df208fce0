"""Drafts: whatever has been entered or chosen on a screen and is not stored yet, as plain data."""

from collections.abc import Mapping
from typing import Any, ClassVar

from companion.components.plain import from_plain, to_plain

Kinds = Mapping[str, Any]
Data = dict[str, Any]


class Drafted:
    """Something that keeps its draft through a reload."""

    drafted: ClassVar[Kinds] = {}
    """The attributes that make up the draft, with their types, beside those of the base classes.

    An attribute whose type is given as `Drafted` has a draft of its own.
    """

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls.drafted = {
            name: kind for each in reversed(cls.__mro__) for name, kind in vars(each).get("drafted", {}).items()
        }

    def save_draft(self) -> Data:
        return {
            name: getattr(self, name).save_draft() if kind is Drafted else to_plain(getattr(self, name))
            for name, kind in self.drafted.items()
        }

    def load_draft(self, data: Data) -> None:
        """Restores the drafted fields.

        Raises `ValueError`, `LookupError` or `TypeError` for data that `save_draft` did not give.
        """
        for name, kind in self.drafted.items():
            if kind is Drafted:
                getattr(self, name).load_draft(data[name])
            else:
                setattr(self, name, from_plain(data[name], kind))
