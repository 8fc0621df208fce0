"""The root of a sheet's tree, and ways to walk it."""

from collections.abc import Iterator, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Literal

from companion.ui.kit import blocks as b
from companion.ui.kit.blocks import Block, Blocks, Field, Note
from companion.ui.kit.game_blocks import Cards, Map, Players
from companion.ui.kit.icons import IconName
from companion.ui.kit.keys import Key
from companion.ui.kit.text import Text


@dataclass(slots=True)
class Band:
    """Who is to do what, in that player's colour. The `figure` is the one number that the seat wants to see."""

    title: str
    detail: str = ""
    colour: str = "grey"
    figure: str = ""
    icon: IconName = ""
    """It stands before the title."""


@dataclass(slots=True)
class Workspace:
    """A `stage` that shows the table, and a desk that works on it.

    The desk has the band, the `news` that hands must see to, the `controls` that put a move together, and the
    `confirmation`, which says what the move leads to and commits it. The confirmation is always in view.
    """

    stage: Blocks
    band: Band
    news: Blocks = ()
    controls: Blocks = ()
    confirmation: Blocks = ()
    _: KW_ONLY
    keeps_places: bool = False
    """Whether the controls must be where they were in earlier turns, however long the news is."""
    turn: str = ""
    """It changes when another question is asked, and the view then returns to the top."""


@dataclass(slots=True)
class Steps:
    """Where one is in a sequence, such as the phases of a round."""

    names: Sequence[str]
    now: int
    label: str


PageKind = Literal["reading", "overview", "question", "front"]
"""A page for "reading" has lines of prose, and an "overview" has many things side by side. A "question" asks for one
thing. The "front" page is the home screen."""


@dataclass(slots=True)
class Page:
    title: str
    body: Blocks | Workspace
    kind: PageKind = "reading"
    _: KW_ONLY
    back: Key | None = None
    tabs: Sequence[Key] = ()
    """They switch between the pages of a sheet, and are always in view. Where room is short, the title gives way."""
    steps: Steps | None = None
    status: Text = ""
    """A few words beside the title. An "accent" span at their start is always in view, and the rest gives way to it."""
    bar: Sequence[Key] = ()
    """Quiet keys that lead elsewhere. Each has an icon."""
    actions: Sequence[Key] = ()
    """The keys that finish the page's business. They are always in view, with the `summary` beside them."""
    summary: Text = ""
    shortcuts: Sequence[Key] = ()
    """Keys that only their hotkeys press. What they do can be reached by taps as well."""
    notice: Note | None = None
    """The answer to the last tap. It moves no key."""
    warning: Note | None = None
    """It stays on every page for as long as its cause."""

    def blocks(self) -> Iterator[Block]:
        """Yields every block, each before those inside it."""
        body = self.body
        parts = (body.news, body.controls, body.confirmation, body.stage) if isinstance(body, Workspace) else (body,)
        for part in ((self.warning, self.notice), *parts):
            yield from walk(part)

    def all_keys(self) -> Iterator[Key]:
        """Yields every key that is shown, also those that are dimmed or folded away."""
        for block in self.blocks():
            yield from filter(None, keys_of(block))
        yield from self.actions
        yield from filter(None, [self.back])
        yield from self.tabs
        yield from self.bar

    def find(self, id: str) -> Key | None:
        """Gives the key with this id, if it is shown and can be pressed."""
        return next((key for key in self.all_keys() if key.id == id and key.action), None)

    def hotkey(self, name: str) -> Key | None:
        """Gives the key that this letter, "escape", "left" or "right" presses. "enter" presses the primary key."""
        live = (key for key in (*self.all_keys(), *self.shortcuts) if key.action)
        return next((key for key in live if key.hotkey == name or (key.primary and name == "enter")), None)

    def field(self, id: str) -> Field | None:
        return next((block for block in self.blocks() if isinstance(block, Field) and block.id == id), None)


def walk(blocks: Blocks) -> Iterator[Block]:
    """Yields these blocks, each before those inside it."""
    for block in blocks:
        if block is None:
            continue
        yield block
        if isinstance(block, b.Illustrated):
            yield from walk(block.picture)
        if isinstance(block, b.Section | b.Fold | b.Beside | b.Illustrated | b.Echo):
            yield from walk(block.blocks)


def keys_of(block: Block) -> Sequence[Key | None]:
    """Gives the block's own keys, without those of the blocks inside it."""
    match block:
        case b.Keys() | b.Note():
            return block.keys
        case b.Section():
            return [block.key]
        case b.Items():
            return [key for item in block.items for key in item.keys]
        case b.DataTable():
            return [cell for row in (*block.rows, block.total) for cell in row if isinstance(cell, Key)]
        case b.Stepper():
            return [block.less, block.edit, block.more]
        case Cards():
            return [card.key for card in block.cards]
        case Players():
            return [line.key for line in block.lines]
        case Map():
            return [site.key for site in block.sites.values()]
    return ()
