"""The chores that are up, as a list that hands can follow."""

from collections.abc import Callable, Iterable, Iterator

from companion.engine.facts import Chore, Do
from companion.engine.position import Position
from companion.ui import screens
from companion.ui.kit.blocks import Block, Blocks, Item, Items, Note, Paragraph, Section
from companion.ui.kit.icons import IconName
from companion.ui.kit.keys import Key
from companion.ui.kit.text import Span
from companion.ui.shell import Screen
from companion.ui.table.spots import Spots
from companion.words import chores, nouns, reference
from companion.words.language import t

ICONS: dict[str, IconName] = {
    "order": "list-ordered",
    "auction": "gavel",
    "scrap": "trash-2",
    "market": "layers",
    "discount": "tag",
    "fuel": "fuel",
    "refill": "fuel",
    "building": "house",
    "income": "coins",
    "steps": "flag",
    "end": "flag",
    "corrections": "pencil",
    "rulings": "scale",
    "labour": "hard-hat",
}
"""By the topic of the rules that calls for the chore."""


def _icon(job: Chore) -> IconName:
    return "undo-2" if job.kind is Do.TAKE_BACK else ICONS.get(job.kind.topic, "arrow-right")


def _worth_saying(jobs: Iterable[Chore]) -> Iterator[tuple[Chore, str]]:
    """Yields each chore with a remark. Burnt fuel is always followed by that player's income, and shares its line."""
    burnt = ""
    for job in jobs:
        if job.kind is Do.BURN:
            burnt = f" ({t('burns {fuel}', fuel=nouns.heap(job.facts['fuel']))})"
        # The table chose another order itself. The verdict and the record keep the note.
        elif not (job.kind is Do.STOOD and job.facts["refusal"].rule == "turn.player"):
            yield job, burnt
            burnt = ""


def chore_blocks(position: Position, jobs: Iterable[Chore], spots: Spots | None = None) -> Iterator[Block | Item]:
    """Yields an item for each chore, and a note for a big moment. Those that `spots` marks on the table share one."""
    for job, remark in _worth_saying(jobs):
        line = spots.line_for(job) if spots else None
        if job.kind.style == "headline":
            yield Note(chores.chore(position, job), "news")
        elif line:
            yield Item(line, _icon(job))
        elif line is None:
            text = chores.chore(position, job)
            yield Item(Span(text, "muted") if job.kind.style else [text, Span(remark, "muted")], _icon(job))


def to_do_section(parts: Iterable[Block | Item], key: Key | None) -> Section | None:
    """Gathers the items into a list, under a title that says whether any is still to do."""
    parts = list(parts)
    items = [part for part in parts if isinstance(part, Item)]
    moments = [part for part in parts if not isinstance(part, Item)]
    # A big moment comes first, since a long list scrolls.
    blocks: Blocks = [*moments, Items(items)] if items else moments
    is_past = not moments and all(item.is_past for item in items)
    return Section(t("Just now") if is_past else t("Do first"), blocks, key=key, is_bare=True) if parts else None


class ChoreSheet(Screen):
    """Each chore with its sum, and a way to its rule."""

    def __init__(self, source: Callable[[], tuple[Position, list[Chore]]]) -> None:
        super().__init__()
        self.source = source

    def heading(self) -> str:
        return t("Why these chores?")

    def body(self) -> Blocks:
        position, jobs = self.source()
        items = []
        for at, job in enumerate(jobs):
            text, topic = chores.chore(position, job), t(reference.TOPICS[job.kind.topic])
            show = self.opener(screens.RulesSheet, position.rules, job.kind.topic)
            key = Key(f"chore:{at}", topic, show, tone="lesser", icon="book-open", name=f"{topic}: {at + 1}. {text}")
            items.append(Item(text, _icon(job), detail=" · ".join(chores.items(position, job)), keys=[key]))
        return [Section("", [Items(items) if items else Paragraph(t("There is nothing to do."), "lead")])]
