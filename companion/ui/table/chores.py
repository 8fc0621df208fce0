"""The chores that are up, as a list that hands can follow."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator

from companion.engine.facts import Chore, Do
from companion.engine.fuel_market import slot_prices
from companion.engine.position import Position
from companion.ui import pieces
from companion.ui.kit.canvas import Region
from companion.ui.kit.lettering import say_large
from companion.ui.kit.page import Page
from companion.ui.kit.text import Span, Text, width
from companion.ui.shell import Screen
from companion.ui.tracks import paint_track, track_height
from companion.words import chores, nouns, reference
from companion.words.language import t

PAYMENT = 36
"""Columns for a name, an amount and the bank, in large letters."""
INKS = {"headline": "bold accent", "ruling": "muted", "one-source": "muted"}


def _paint_payment(page: Page, position: Position, job: Chore, sentence: Text, bullet: Text) -> None:
    """Who, how much and which way. The whole sentence stands beside or below that."""
    amount, pays = job.facts["amount"], job.kind.sign < 0
    name = pieces.name_chip(position.rules.setup, job.facts["player"], 10)
    money = Span(f" −{amount} → " if pays else f" +{amount} ← ", "bold bad" if pays else "bold good")
    top, is_wide = page.y, page.width >= PAYMENT + 24
    head = Page(PAYMENT if is_wide else page.width, page.look, page.paper)
    say_large(head, [name, money, Span(t("Bank"), "muted")], bullet=bullet)
    page.append(head)
    below = page.y
    page.y = top if is_wide else below
    page.say(sentence, indent=PAYMENT if is_wide else width(bullet))
    page.y = max(page.y, below)


def _paint_refill(page: Page, position: Position, job: Chore) -> None:
    """Only while the market lies as the refill left it."""
    market, fuel = job.facts.get("market") or next(iter(position.fuel)), job.facts["kind"]
    cheapest = slot_prices(position, market, fuel)[-position.fuel[market].of(fuel) :][: job.facts["count"]]
    if Counter(cheapest) == dict(job.facts["slots"]):
        paint_track(page, 3, page.width - 3, position, market, fuel, job.facts["count"])
        page.y += track_height(page)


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


def paint_chores(page: Page, position: Position, jobs: Iterable[Chore], first: int = 1) -> int:
    """Numbered from `first` on. Gives the number that comes next."""
    for job, remark in _worth_saying(jobs):
        name, setup, ink = job.facts.get("player"), position.rules.setup, INKS.get(job.kind.style, "")
        bullet = [
            Span(f"{first:>2}", "accent"),
            Span("▌", f"line {setup.colour(name)}") if name and not page.look.large else Span(" "),
        ]
        sentence = [Span(chores.chore(position, job)), Span(remark, "muted")]
        if page.look.large and job.kind.sign:
            _paint_payment(page, position, job, sentence, bullet)
        elif page.look.large and ink != "muted" and job.kind not in (Do.REFILL, Do.REFILL_SHORT):
            say_large(page, sentence, ink, bullet=bullet)
        else:
            page.say(sentence, "bold" if job.kind in (Do.REFILL, Do.REFILL_SHORT) else ink, bullet=bullet)
        if job.kind is Do.REFILL and page.look.aspect:
            _paint_refill(page, position, job)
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
            show = self.app.link("rules", position.rules, job.kind.topic)
            page.tap(f"chore:{at}", Region(0, top, page.width, page.y - top), show)
