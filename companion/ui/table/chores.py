"""The chores that are up, as a list that hands can follow."""

from collections.abc import Iterable
from functools import partial

from textual.geometry import Region

from companion.engine.facts import Chore, Do
from companion.engine.position import Position
from companion.ui.kit.page import Page
from companion.ui.kit.sheet import Sheet
from companion.ui.kit.text import Span
from companion.words import chores, nouns, reference
from companion.words.language import t


def paint_chores(page: Page, position: Position, jobs: Iterable[Chore]) -> None:
    burnt = ""
    for job in jobs:
        if job.kind is Do.BURN:
            # It is always followed by that player's income, and shares its line.
            burnt = f" (−{nouns.heap(job.facts['fuel'])})"
            continue
        name, setup = job.facts.get("player"), position.rules.setup
        bullet = Span("▌", f"line {setup.colour(name)}") if name else Span("▸", "accent")
        ink = "bold accent" if job.kind in chores.HEADLINES else "muted" if job.kind is Do.RULING else ""
        page.say([chores.chore(position, job), Span(burnt, "muted")], ink, bullet=[bullet, " "])
        burnt = ""


class ChoreSheet(Sheet):
    """Each chore with its sum, and a way to its rule."""

    def __init__(self, position: Position, jobs: Iterable[Chore]) -> None:
        super().__init__()
        self.position, self.jobs = position, list(jobs)

    def heading(self) -> str:
        return t("Tap a chore for its rule")

    def paint(self, page: Page) -> None:
        for at, job in enumerate(self.jobs):
            top = page.y
            page.say(chores.chore(self.position, job), "bold", bullet=Span("▸ ", "accent"))
            for item in chores.items(self.position, job):
                page.say(item, indent=2)
            page.say(f"→ {t(reference.TOPICS[job.rule])}", "accent", indent=2)
            page.gap()
            show = partial(self.app.show_rules, self.position.rules, job.rule)
            page.tap(f"chore:{at}", Region(0, top, page.width, page.y - top), show)
