"""The chores that are up, as a list that hands can follow."""

from collections.abc import Callable, Iterable

from companion.engine.facts import Chore, Do
from companion.engine.position import Position
from companion.ui.kit.canvas import Region
from companion.ui.kit.page import Page
from companion.ui.kit.text import Span
from companion.ui.shell import Screen
from companion.words import chores, nouns, reference
from companion.words.language import t

INKS = {"headline": "bold accent", "ruling": "muted", "one-source": "muted"}


def paint_chores(page: Page, position: Position, jobs: Iterable[Chore]) -> None:
    burnt = ""
    for job in jobs:
        if job.kind is Do.STOOD and job.facts["refusal"].rule == "turn.player":
            # The table chose that order itself. The verdict and the record keep the note.
            continue
        if job.kind is Do.BURN:
            # It is always followed by that player's income, and shares its line.
            burnt = f" (−{nouns.heap(job.facts['fuel'])})"
            continue
        name, setup = job.facts.get("player"), position.rules.setup
        bullet = Span("▌", f"line {setup.colour(name)}") if name else Span("▸", "accent")
        ink = INKS.get(job.kind.style, "")
        page.say([chores.chore(position, job), Span(burnt, "muted")], ink, bullet=[bullet, " "])
        burnt = ""


class ChoreSheet(Screen):
    """Each chore with its sum, and a way to its rule."""

    def __init__(self, source: Callable[[], tuple[Position, list[Chore]]]) -> None:
        super().__init__()
        self.source = source

    def heading(self) -> str:
        return t("Tap a chore for its rule")

    def paint(self, page: Page) -> None:
        position, jobs = self.source()
        for at, job in enumerate(jobs):
            top = page.y
            page.say(chores.chore(position, job), "bold", bullet=Span("▸ ", "accent"))
            for item in chores.items(position, job):
                page.say(item, indent=2)
            page.say(f"→ {t(reference.TOPICS[job.kind.topic])}", "accent", indent=2)
            page.gap()
            show = self.app.link("rules", position.rules, job.kind.topic)
            page.tap(f"chore:{at}", Region(0, top, page.width, page.y - top), show)
