"""The blocks that a sheet returns. Each says what a thing is and how much it matters, and a renderer says how it looks."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Literal, NamedTuple, TypeAlias

from companion.ui.kit.game_blocks import GameBlock
from companion.ui.kit.icons import IconName
from companion.ui.kit.keys import Action, Key, Thumbnail
from companion.ui.kit.text import Text

# Words


@dataclass(slots=True)
class Heading:
    """What the page is about, said large. A `label` stands small above it, and a `detail` below."""

    text: Text
    detail: Text = ""
    label: Text = ""


@dataclass(slots=True)
class Paragraph:
    """A "lead" is the answer, which comes first. An "aside" can be skipped."""

    text: Text
    kind: Literal["", "lead", "aside"] = ""


@dataclass(slots=True)
class Readouts:
    """A few numbers that are read from across the table, each with its label."""

    figures: Sequence[tuple[str, Text]]


@dataclass(slots=True)
class Facts:
    """Labels and their values, one pair under the other."""

    pairs: Sequence[tuple[Text, Text]]


@dataclass(slots=True)
class Item:
    """One entry of a list. It `is_past` once it needs no more attention. Its `keys` act on it."""

    text: Text
    icon: IconName = ""
    _: KW_ONLY
    detail: Text = ""
    is_past: bool = False
    keys: Sequence[Key] = ()


@dataclass(slots=True)
class Items:
    items: Sequence[Item]
    is_numbered: bool = False


class Column(NamedTuple):
    """A "number" lines up by its last digit, and a "figure" is a number that matters most."""

    title: Text
    kind: Literal["", "number", "figure"] = ""


Cell: TypeAlias = "Text | Key"


@dataclass(slots=True)
class DataTable:
    """The first cell of each row names it. The `total` is a last row that sums the others up."""

    columns: Sequence[Column]
    rows: Sequence[Sequence[Cell]]
    total: Sequence[Cell] = ()


@dataclass(slots=True)
class Note:
    """Something set apart from what is around it: a warning, a result or a tip. "news" is a big moment of the game."""

    text: Text
    tone: Literal["", "good", "bad", "accent", "news"] = ""
    _: KW_ONLY
    title: Text = ""
    keys: Sequence[Key] = ()


# Controls


KeysKind = Literal["actions", "choice", "numbers", "row", "spaces", "digits", "list", "doors", "tiles", "tabs", "quiet"]


@dataclass(slots=True)
class Keys:
    """A group of keys, under a `label` if there is one.

    - "actions" do different things, and share their room.
    - "choice" offers values, of which those that are `on` are chosen.
    - "numbers" are short and alike. Each keeps its place, and None leaves one free.
    - A "row" is of short keys that belong on one line.
    - "spaces" are those of a track, in such a row.
    - "digits" are a number pad's twelve.
    - "list" has one long entry under the other.
    - "doors" lead to the main parts of the app, each with an icon and a detail.
    - "tiles" each show a picture.
    - "tabs" switch between the pages of a sheet.
    - "quiet" ones lead to what is seldom needed.
    """

    keys: Sequence[Key | None]
    kind: KeysKind = "actions"
    label: Text = ""


@dataclass(slots=True)
class Stepper:
    """A value between a key for less and a key for more. With `edit`, the value is a key too."""

    label: Text
    value: Text
    less: Key
    more: Key
    edit: Key | None = None


@dataclass(slots=True)
class Field:
    """A line to type in. `change` gets the whole text at every letter, and Enter calls `submit`."""

    id: str
    label: str
    text: str
    change: Callable[[str], object]
    submit: Action | None = None
    _: KW_ONLY
    hint: str = ""
    placeholder: str = ""
    takes_focus: bool = False
    """Whether typing is what the sheet was opened for."""
    mark: Text = ""
    """It stands before the line, as a player's pawn does."""


# Pictures


@dataclass(slots=True)
class Emblem:
    """An icon as a picture, for a screen that has little to say."""

    icon: IconName
    tone: Literal["", "good", "bad", "brand"] = ""


@dataclass(slots=True)
class Code:
    """A QR code. Each line of `modules` has a 1 for a dark module and a 0 for a light one."""

    modules: Sequence[Sequence[int]]
    says: str


# Grouping


@dataclass(slots=True)
class Section:
    """Blocks that belong together. It is a panel of its own, unless it `is_bare`.

    A `note` and a `key` stand beside the title. On a stage, the section that `is_needed` for the move comes first
    where not all can be in view.
    """

    title: Text
    blocks: Blocks
    _: KW_ONLY
    note: Text = ""
    key: Key | None = None
    is_bare: bool = False
    is_needed: bool = False


@dataclass(slots=True)
class Fold:
    """Blocks that are out of view until their title is tapped. The renderer remembers that by the `id`."""

    id: str
    title: Text
    blocks: Blocks
    is_open: bool = False


@dataclass(slots=True)
class Beside:
    """Equals that stand side by side where there is room."""

    blocks: Blocks


@dataclass(slots=True)
class Illustrated:
    """Blocks with a picture beside them."""

    picture: Blocks
    blocks: Blocks


@dataclass(slots=True)
class Echo:
    """Repeats on a desk what its stage shows, for where the two cannot both be in view. It holds no keys."""

    blocks: Blocks


Block: TypeAlias = (
    Heading
    | Paragraph
    | Readouts
    | Facts
    | Items
    | DataTable
    | Note
    | Keys
    | Stepper
    | Field
    | Emblem
    | Code
    | Thumbnail
    | Section
    | Fold
    | Beside
    | Illustrated
    | Echo
    | GameBlock
)
Blocks: TypeAlias = Sequence[Block | None]
"""None stands for a block that is left out."""
