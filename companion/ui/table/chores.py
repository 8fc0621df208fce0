"""The chores that are up, as a list that hands can follow."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, zip_longest

from companion.engine.facts import Chore, Do
from companion.engine.position import Position
from companion.ui import screens
from companion.ui.kit.blocks import Block, Blocks, Item, Items, Note, Paragraph, Section
from companion.ui.kit.icons import IconName
from companion.ui.kit.keys import Key
from companion.ui.kit.text import Span, Text, inlines
from companion.ui.shell import Screen
from companion.ui.table.spots import Spots
from companion.words import chores, nouns, reference
from companion.words.language import t
from companion.words.shared_lines import sharing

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
LONG_LIST = 4
"""Items, of which a big moment counts as two."""
_AFTER_AMOUNT = re.compile(r"(?<=\d) (?=\w)")


@dataclass(slots=True, kw_only=True)
class ChoreItem(Item):
    """An item that stands for one chore, in that chore's own words."""

    position: Position
    job: Chore


def _icon(job: Chore) -> IconName:
    return "undo-2" if job.kind is Do.TAKE_BACK else ICONS.get(job.kind.topic, "arrow-right")


def _unbroken(text: str) -> str:
    """Keeps each amount on one line with its fuel."""
    return _AFTER_AMOUNT.sub("\xa0", text)


def _worth_saying(jobs: Sequence[Chore]) -> Iterator[tuple[Chore, str]]:
    """Yields each chore with a remark. Burnt fuel shares the line of that player's income, which a computer lacks."""
    burnt = ""
    for job, following in zip_longest(jobs, jobs[1:]):
        is_paid = following and following.kind is Do.EARN and following.facts["player"] == job.facts.get("player")
        if job.kind is Do.BURN and is_paid:
            burnt = _unbroken(f" ({t('burns {fuel}', fuel=nouns.heap(job.facts['fuel']))})")
        # The table chose another order itself. The verdict and the record keep the note.
        elif not (job.kind is Do.STOOD and job.facts["refusal"].rule == "turn.player"):
            yield job, burnt
            burnt = ""


def chore_blocks(position: Position, jobs: Iterable[Chore], spots: Spots | None = None) -> Iterator[Block | Item]:
    """Yields an item for each chore, and a note for a big moment. Those that `spots` marks on the table share one."""
    for job, remark in _worth_saying(list(jobs)):
        line = spots.line_for(job) if spots else None
        if job.kind.style == "headline":
            yield Note(chores.chore(position, job), "news")
        elif line:
            yield Item(_unbroken(line), _icon(job))
        elif line is None:
            text = chores.chore(position, job)
            text = _unbroken(text) if "fuel" in job.facts else text
            words: Text = Span(text, "muted") if job.kind.style else [text, Span(remark, "muted")]
            yield ChoreItem(words, _icon(job), position=position, job=job)


def _without_reasons(items: Sequence[Item]) -> list[Item]:
    """Gives the items with one short line in place of all rulings, and without the reason for a short refill."""
    items = [item for item in items if not (isinstance(item, ChoreItem) and item.job.kind is Do.REFILL_SHORT)]
    kept = [item for item in items if not (isinstance(item, ChoreItem) and item.job.kind.style)]
    if len(kept) < len(items):
        line = Item(Span(t("A ruling applies. Tap “Why?” to see it."), "muted"), ICONS["rulings"])
        kept.insert(next((at for at, item in enumerate(kept) if item.is_past), len(kept)), line)
    return kept


def _sharing_lines(items: Sequence[Item]) -> Iterator[Item]:
    runs = groupby(items, lambda item: sharing(item.position, item.job) if isinstance(item, ChoreItem) else None)
    for word, run in runs:
        if word:
            shared = [item for item in run if isinstance(item, ChoreItem)]
            lines = word(shared[-1].position, [item.job for item in shared])
            yield from (Item(text, _icon(job)) for job, text in lines)
        else:
            yield from run


def _dimmed(item: Item) -> Item:
    return Item([Span(part, "muted") if isinstance(part, str) else part for part in inlines(item.text)], item.icon)


def to_do_section(
    parts: Iterable[Block | Item], key: Key | None, earlier: Iterable[Block | Item] = ()
) -> Section | None:
    """Gathers the items into a list, under a title that says whether any is still to do.

    The `earlier` parts were up before the last tap, and are dimmed so that nobody does them twice. A long list says
    less, if it has a `key` that leads to the whole of it.
    """
    lists = list(earlier), list(parts)
    old, new = ([part for part in each if isinstance(part, Item)] for each in lists)
    moments = [part for each in lists for part in each if not isinstance(part, Item)]
    length = len(old) + len(new) + 2 * len(moments) if key else 0
    if length >= LONG_LIST:
        old, new = (list(_sharing_lines(_without_reasons(each) if length > LONG_LIST else each)) for each in (old, new))
    items = [*(item if item.is_past else _dimmed(item) for item in old), *new]
    if not (items or moments):
        return None
    if not all(item.is_past for item in old):
        title = t("If not done yet")
    else:
        title = t("Just now") if not moments and all(item.is_past for item in items) else t("Do first")
    # A big moment comes first, since a long list scrolls on a small screen.
    return Section(title, [*moments, Items(items)] if items else moments, key=key, is_bare=True)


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
