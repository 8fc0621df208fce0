"""The chores that are up, as a list that hands can follow."""

from collections.abc import Callable, Iterable, Iterator

from companion.engine.facts import Chore, Do
from companion.engine.position import Position
from companion.ui import screens
from companion.ui.kit.canvas import Region
from companion.ui.kit.lettering import say_large
from companion.ui.kit.page import Page
from companion.ui.kit.text import Span
from companion.ui.shell import Screen
from companion.ui.table.spots import Spots
from companion.words import chores, nouns, reference
from companion.words.language import t

INKS = {"ruling": "muted", "one-source": "muted"}


def _worth_saying(jobs: Iterable[Chore]) -> Iterator[tuple[Chore, str]]:
    """Each with a remark. Burnt fuel is always followed by that player's income, and shares its line."""
    burnt = ""
    for job in jobs:
        if job.kind is Do.BURN:
            burnt = f" ({t('burns {fuel}', fuel=nouns.heap(job.facts['fuel']))})"
        # The table chose another order itself. The verdict and the record keep the note.
        elif not (job.kind is Do.STOOD and job.facts["refusal"].rule == "turn.player"):
            yield job, burnt
            burnt = ""


def _paint_headline(page: Page, text: str) -> None:
    """A big moment has a band of its own."""
    band = Page(page.width, page.look, "accent")
    (say_large if page.look.large else Page.say)(band, text, "bold on accent", bullet=" ")
    page.append(band)


def paint_chores(
    page: Page, position: Position, jobs: Iterable[Chore], first: int = 1, spots: Spots | None = None
) -> int:
    """Numbers the chores from `first` on, and gives the number that comes next."""
    for job, remark in _worth_saying(jobs):
        line = spots.line_for(job) if spots else None
        if line == "":
            continue
        if job.kind.style == "headline":
            _paint_headline(page, chores.chore(position, job))
            continue
        name, ink = None if line else job.facts.get("player"), INKS.get(job.kind.style, "bold")
        is_large = page.look.large and ink != "muted" and job.kind is not Do.TAKE_BACK
        bullet = [
            Span(f"{first:>2}", "accent"),
            Span("▌", f"line {position.rules.setup.colour(name)}") if name and not page.look.large else Span(" "),
        ]
        sentence = [Span(line)] if line else [Span(chores.chore(position, job)), Span(remark, "muted")]
        (say_large if is_large else Page.say)(page, sentence, ink, bullet=bullet)
        first += 1
    return first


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
            show = self.opener(screens.RulesSheet, position.rules, job.kind.topic)
            page.tap(f"chore:{at}", Region(0, top, page.width, page.y - top), show)
